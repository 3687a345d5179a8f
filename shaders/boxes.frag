uniform float radius;
in vec2 fromCentre;
flat in vec2 reach;
flat in vec4 boxColour;
out vec4 colour;

void main() {
    colour = vec4(boxColour.rgb, 1.0) * (boxColour.a * boxCoverage(reach - abs(fromCentre), radius));
}
