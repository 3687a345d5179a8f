// One instanced quad for each box: a cell, a grid line or a border.
uniform vec2 screen;
layout(location = 0) in vec2 centre;
layout(location = 1) in vec2 halfSize;
layout(location = 2) in vec4 fill;
out vec2 fromCentre;
flat out vec2 reach;
flat out vec4 boxColour;

void main() {
    reach = halfSize + 0.5;
    fromCentre = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * reach;
    boxColour = fill;
    gl_Position = clipPosition(centre + fromCentre, screen);
}
