// Scales texels to the screen and cuts the gaps between cells. SoftScaler does the same without a GPU.
uniform sampler2D image;
uniform vec2 screen;
uniform vec2 origin;
uniform float side;
uniform float gaps, inset, radius, gridOpacity;
uniform vec4 background, grid;
out vec4 colour;

void main() {
    vec2 texel = (vec2(gl_FragCoord.x, screen.y - gl_FragCoord.y) - origin) / side;
    vec2 edge = floor(texel + 0.5);
    vec2 fromEdge = (texel - edge) * side;

    vec2 blend = clamp((texel - edge) * max(side, 1.0), -0.5, 0.5);
    blend = mix(blend, step(0.0, fromEdge) - 0.5, gaps);
    vec4 cell = texture(image, (edge + blend) / vec2(textureSize(image, 0)));

    vec2 depth = abs(fromEdge);
    vec4 gap = mix(background, grid, gridOpacity * max(1.0 - min(depth.x, depth.y), 0.0));
    colour = mix(cell, gap, gaps * (1.0 - boxCoverage(depth - inset + 0.5, radius)));
}
