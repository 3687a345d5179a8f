#version 330 core
// The start of every shader.

vec4 clipPosition(vec2 pixel, vec2 screen) {
    return vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// The share of a pixel that a rounded box covers. `depth` is how far the pixel's far edges reach into the box.
float boxCoverage(vec2 depth, float radius) {
    vec2 corner = radius - depth;
    return clamp(min(corner.x, corner.y) > 0.0 ? radius - length(corner) : min(depth.x, depth.y), 0.0, 1.0);
}
