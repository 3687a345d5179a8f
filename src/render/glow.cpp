#include "render/glow.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/packing.hpp>

#include "render/pixel_rows.hpp"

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

/// Adds each channel's distance from the background's, times `share`.
LIFESCOPE_WIDE_LOOPS void addContrast(std::span<const Colour> texels, std::span<const Colour> background, float share,
                                      std::span<Light> sums) {
    const auto* channels = reinterpret_cast<const uint8_t*>(texels.data());
    const auto* plain = reinterpret_cast<const uint8_t*>(background.data());
    auto* to = reinterpret_cast<float*>(sums.data());
    for (size_t i = 0; i < texels.size_bytes(); ++i)
        to[i] += static_cast<float>(std::abs(channels[i] - plain[i])) * share;
}

/// The mosaic's contrast with its background, averaged over each texel of the glow.
std::vector<Light> lightOf(const Mosaic& mosaic, const Image& texels, Size size, Pixels scale) {
    const auto across = overlapsOf(mosaic.origin.x * scale.x, mosaic.side * scale.x, texels.size.width, size.width);
    const auto down = overlapsOf(mosaic.origin.y * scale.y, mosaic.side * scale.y, texels.size.height, size.height);
    const std::vector<Colour> background(texels.size.width, mosaic.background);
    std::vector<Light> light(size.area(), Light(0));
    // Whole rows are added first, as that can be vectorised.
    std::vector<Light> sums(texels.size.width);
    for (auto y = down.begin(); y != down.end();) {
        const int row = y->to;
        std::ranges::fill(sums, Light(0));
        for (; y != down.end() && y->to == row; ++y) addContrast(texels.row(y->from), background, y->share / 255, sums);
        for (const Overlap& x : across) light[row * size.width + x.to] += sums[x.from] * x.share;
    }
    return light;
}

/// Blurs lines of `length` with an exponential fall-off each way, at a cost that does not depend on its reach. The
/// lines go side by side, as each texel must wait for the one before it.
void blurLines(Light* first, int length, ptrdiff_t along, int lines, ptrdiff_t apart) {
    constexpr float spread = 0.38F;
    std::vector<Light> carried(lines, Light(0));
    const auto carryTo = [&](int i) {
        for (int line = 0; line < lines; ++line) {
            Light& light = first[i * along + line * apart];
            // The addition keeps a long tail out of the denormal numbers, which are slow.
            light = carried[line] += (light - carried[line]) * spread + 1e-9F;
        }
    };
    for (int i = 0; i < length; ++i) carryTo(i);
    for (int i = length - 1; i >= 0; --i) carryTo(i);
}

}  // namespace

Image glowOf(const Mosaic& mosaic, const Image& texels, Size screen) {
    constexpr int rows = 144;
    const Size size{std::clamp(rows * screen.width / screen.height, 1, 4 * rows), rows};
    std::vector<Light> light = lightOf(mosaic, texels, size, extentOf(size) / extentOf(screen));
    // Once would leave a cross around each cell; twice is nearly round.
    for (int pass = 0; pass < 2; ++pass) {
        constexpr int together = 4;
        static_assert(rows % together == 0);
        for (int y = 0; y < rows; y += together) blurLines(&light[y * size.width], size.width, 1, together, size.width);
        blurLines(light.data(), rows, size.width, size.width, 1);
    }
    Image glow(size);
    // Faint light is raised more than strong, so that a glider has a halo and a soup is not washed out.
    std::ranges::transform(light, glow.pixels.begin(),
                           [](Light each) { return glm::packUnorm4x8(1.4F * each / (1.0F + 3.0F * each)); });
    return glow;
}

}  // namespace lifescope
