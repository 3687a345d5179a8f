// Scales texels to the screen and cuts the gaps between cells. SoftScaler does the same without a GPU.
uniform sampler2D image;
uniform vec2 screen;
uniform vec2 origin;
uniform float side, footprint;
uniform float gaps, inset, radius, gridOpacity;
uniform vec4 background, grid;
out vec4 colour;

// The mean over a square of at most one texel, from a single linear fetch.
vec4 meanAround(vec2 texel, float width) {
    vec2 edge = round(texel);
    return texture(image, (edge + clamp((texel - edge) / width, -0.5, 0.5)) / vec2(textureSize(image, 0)));
}

void main() {
    vec2 texel = (vec2(gl_FragCoord.x, screen.y - gl_FragCoord.y) - origin) / side;
    vec4 cell = vec4(0.0);
    for (int quarter = 0; quarter < 4; ++quarter) {
        cell += meanAround(texel + (vec2(quarter & 1, quarter >> 1) - 0.5) * footprint / 2.0, footprint / 2.0) / 4.0;
    }
    vec2 depth = abs(texel - round(texel)) * side;
    vec4 gap = mix(background, grid, gridOpacity * max(1.0 - min(depth.x, depth.y), 0.0));
    colour = mix(cell, gap, gaps * (1.0 - boxCoverage(depth - inset + 0.5, radius)));
}
