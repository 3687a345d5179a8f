#include "render/pixel_rows.hpp"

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

void blendRow(std::span<Colour> row, std::span<const Colour> other, Weight weight) {
    if (weight != 0) blendBytes(row, other, [byte = static_cast<uint8_t>(weight)](size_t) { return byte; });
}

void blendRow(std::span<Colour> row, std::span<const Colour> other, std::span<const Weight> weights) {
    blendBytes(row, other, [bytes = reinterpret_cast<const uint8_t*>(weights.data())](size_t i) { return bytes[i]; });
}

void reshape(Image& image, Size size) {
    image.size = size;
    image.pixels.resize(size.area());
}

}  // namespace lifescope
