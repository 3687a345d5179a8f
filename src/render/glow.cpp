#include "render/glow.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/packing.hpp>

namespace lifescope {
namespace {

using Light = glm::vec4;

/// The share of a texel of the glow that a texel of the mosaic covers, along one axis.
struct Overlap {
    int from, to;
    float share;
};

/// `origin` and `side` place the mosaic's texels, in texels of the glow.
std::vector<Overlap> overlapsOf(double origin, double side, int fromCount, int toCount) {
    std::vector<Overlap> overlaps;
    for (int from = 0; from < fromCount; ++from) {
        const double start = std::clamp<double>(origin + from * side, 0, toCount);
        const double end = std::clamp<double>(origin + (from + 1) * side, 0, toCount);
        for (int to = static_cast<int>(start); to < end; ++to) {
            overlaps.push_back(
                {from, to, static_cast<float>(std::min<double>(end, to + 1) - std::max<double>(start, to))});
        }
    }
    return overlaps;
}

/// Blurs one line with an exponential fall-off each way. Its cost does not depend on its reach.
void blurLine(Light* first, ptrdiff_t stride, int count) {
    constexpr float spread = 0.38F;
    Light carried(0);
    for (int i = 0; i < count; ++i) first[i * stride] = carried += (first[i * stride] - carried) * spread + 1e-9F;
    for (int i = count - 1; i >= 0; --i) first[i * stride] = carried += (first[i * stride] - carried) * spread;
}

}  // namespace

Image glowOf(const Mosaic& mosaic, const Image& texels, Size screen) {
    constexpr int rows = 144;
    const Size size{std::clamp(rows * screen.width / screen.height, 1, 4 * rows), rows};
    const Pixels scale = extentOf(size) / extentOf(screen);
    const auto across = overlapsOf(mosaic.origin.x * scale.x, mosaic.side * scale.x, texels.size.width, size.width);
    const auto down = overlapsOf(mosaic.origin.y * scale.y, mosaic.side * scale.y, texels.size.height, size.height);

    const Light background = glm::unpackUnorm4x8(mosaic.background);
    std::vector<Light> light(size.area(), Light(0));
    for (const Overlap& y : down) {
        const std::span<const Colour> row = texels.row(y.from);
        for (const Overlap& x : across) {
            if (row[x.from] == mosaic.background) continue;
            light[y.to * size.width + x.to] +=
                glm::abs(glm::unpackUnorm4x8(row[x.from]) - background) * (x.share * y.share);
        }
    }
    // Once would leave a cross around each cell; twice is nearly round.
    for (int pass = 0; pass < 2; ++pass) {
        for (int y = 0; y < size.height; ++y) blurLine(&light[y * size.width], 1, size.width);
        for (int x = 0; x < size.width; ++x) blurLine(&light[x], size.width, size.height);
    }
    Image glow(size);
    // Faint light is raised more than strong, so that a glider has a halo and a soup is not washed out.
    std::ranges::transform(light, glow.pixels.begin(),
                           [](Light each) { return glm::packUnorm4x8(1.4F * each / (1.0F + 3.0F * each)); });
    return glow;
}

}  // namespace lifescope
