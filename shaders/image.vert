// One quad that covers `area`, in pixels from the top left of the screen.
uniform vec2 screen;
uniform vec4 area;
out vec2 uv;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = clipPosition(area.xy + uv * area.zw, screen);
}
