#include "render/pixel_rows.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace lifescope {
namespace {

template <typename WeightAt>
void blendBytes(std::span<Colour> row, std::span<const Colour> other, WeightAt weightAt) {
    auto* __restrict out = reinterpret_cast<uint8_t*>(row.data());
    const auto* __restrict in = reinterpret_cast<const uint8_t*>(other.data());
    for (size_t i = 0, count = row.size_bytes(); i < count; ++i) {
        // Stretching 255 to 256 makes both ends exact with a shift in place of a division.
        const uint16_t weight = weightAt(i) + (weightAt(i) >> 7);
        out[i] = static_cast<uint16_t>((out[i] << 8) + (in[i] - out[i]) * weight + 128) >> 8;
    }
}

}  // namespace

LIFESCOPE_WIDE_LOOPS void blendRow(std::span<Colour> row, std::span<const Colour> other, Weight weight) {
    if (weight != 0) blendBytes(row, other, [byte = static_cast<uint8_t>(weight)](size_t) { return byte; });
}

LIFESCOPE_WIDE_LOOPS void blendRow(std::span<Colour> row, std::span<const Colour> other,
                                   std::span<const Weight> weights) {
    blendBytes(row, other, [bytes = reinterpret_cast<const uint8_t*>(weights.data())](size_t i) { return bytes[i]; });
}

LIFESCOPE_WIDE_LOOPS void stretchRow(std::span<Colour> row, const Colour* source, std::span<const int> columns,
                                     std::span<const Weight> weights) {
    static_assert(std::endian::native == std::endian::little);
    constexpr size_t batch = 256;
    std::array<uint64_t, batch> pairs;
    std::array<Colour, batch> following;
    for (size_t first = 0; first < row.size(); first += batch) {
        const std::span<Colour> part = row.subspan(first, std::min(batch, row.size() - first));
        // Only this loop cannot be vectorised, so it fetches both pixels in one load.
#pragma GCC unroll 8
        for (size_t x = 0; x < part.size(); ++x) std::memcpy(&pairs[x], source + columns[first + x], sizeof pairs[x]);
        for (size_t x = 0; x < part.size(); ++x) {
            part[x] = static_cast<Colour>(pairs[x]);
            following[x] = static_cast<Colour>(pairs[x] >> 32);
        }
        blendRow(part, following, weights.subspan(first));
    }
}

void reshape(Image& image, Size size) {
    image.size = size;
    image.pixels.resize(size.area());
}

}  // namespace lifescope
