// An image with premultiplied alpha.
uniform sampler2D image;
uniform float opacity;
in vec2 uv;
out vec4 colour;

void main() {
    colour = texture(image, uv) * opacity;
}
