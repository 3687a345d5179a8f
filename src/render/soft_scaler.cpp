#include "render/soft_scaler.hpp"

#include <cmath>
#include <cstring>
#include <utility>

namespace lifescope {

SoftScaler::Tap SoftScaler::tapAt(const Mosaic& mosaic, int axis, int pixel) {
    const CellShape& shape = mosaic.shape;
    const double texel = (pixel + 0.5 - mosaic.origin[axis]) / mosaic.side;
    const double distance = std::abs(texel - std::round(texel)) * mosaic.side;
    const double footprint = mosaic.footprint();
    const double last = extentOf(mosaic.texels.size)[axis] - 1;
    const double first = std::clamp(std::floor(texel - footprint / 2), 0.0, last);
    const auto shareFrom = [&](double edge) {
        return edge > last ? 0 : std::clamp((texel - edge) / footprint + 0.5, 0.0, 1.0);
    };
    const double third = shareFrom(first + 2);

    Tap tap{.texel = static_cast<int>(first),
            .next = weightOf((shareFrom(first + 1) - third) / (1 - third)),
            .third = weightOf(third)};
    if (shape.gaps == 0) return tap;
    tap.depth = static_cast<float>(std::min(distance - shape.inset + 0.5, std::max(shape.radius, 1.0)));
    tap.gap = weightOf(shape.gaps * (1 - std::clamp(tap.depth, 0.0F, 1.0F)));
    tap.line = weightOf(shape.gridOpacity * std::max(1 - distance, 0.0));
    return tap;
}

void SoftScaler::planColumns(const Mosaic& mosaic, int width) {
    for (auto* row : {&nexts_, &thirds_, &gaps_, &gapColours_, &scratch_, &rowGaps_}) row->resize(width);
    texels_.resize(width);
    cornerColumns_.clear();
    for (int x = 0; x < width; ++x) {
        const Tap tap = tapAt(mosaic, 0, x);
        texels_[x] = tap.texel;
        nexts_[x] = tap.next;
        thirds_[x] = tap.third;
        gaps_[x] = tap.gap;
        rowGaps_[x] = tap.line;
        if (tap.depth < static_cast<float>(mosaic.shape.radius)) cornerColumns_.emplace_back(x, tap.depth);
    }
    std::ranges::fill(gapColours_, mosaic.background);
    std::ranges::fill(scratch_, mosaic.grid);
    blendRow(gapColours_, scratch_, rowGaps_);
    for (Stretched& each : stretched_) each.texelRow = -1;
}

std::span<const Colour> SoftScaler::stretched(const Mosaic& mosaic, int texelRow) {
    Stretched& cached = stretched_[texelRow % stretched_.size()];
    if (std::exchange(cached.texelRow, texelRow) == texelRow) return cached.pixels;
    cached.pixels.resize(texels_.size());
    const std::span<const Colour> source = mosaic.texels.row(texelRow);
    if (std::memcmp(source.data(), source.data() + 1, source.size_bytes() - sizeof(Colour)) == 0) {
        std::ranges::fill(cached.pixels, source.front());
        return cached.pixels;
    }
    // The last row is all background, so here the two texels after any other exist.
    stretchRow(cached.pixels, source.data(), texels_, nexts_);
    if (mosaic.footprint() > 1) {
        std::ranges::transform(texels_, scratch_.begin(),
                               [from = source.data() + 2](int texel) { return from[texel]; });
        blendRow(cached.pixels, scratch_, thirds_);
    }
    return cached.pixels;
}

LIFESCOPE_WIDE_LOOPS void SoftScaler::cutGaps(const Mosaic& mosaic, const Tap& tap, std::span<Colour> row) {
    // Equal bytes make a weight, so the larger weight is the bytewise maximum, which every processor has.
    const auto* columnBytes = reinterpret_cast<const uint8_t*>(gaps_.data());
    std::transform(columnBytes, columnBytes + gaps_.size() * sizeof(Weight),
                   reinterpret_cast<uint8_t*>(rowGaps_.data()),
                   [rowByte = static_cast<uint8_t>(tap.gap)](uint8_t byte) { return std::max(byte, rowByte); });
    const auto radius = static_cast<float>(mosaic.shape.radius);
    if (const float dy = radius - tap.depth; dy > 0) {
        for (const auto& [x, depth] : cornerColumns_) {
            const float coverage = radius - std::sqrt((radius - depth) * (radius - depth) + dy * dy);
            rowGaps_[x] = weightOf(mosaic.shape.gaps * (1 - std::min(std::max(coverage, 0.0F), 1.0F)));
        }
    }
    if (tap.line == 0) return blendRow(row, gapColours_, rowGaps_);
    std::ranges::fill(scratch_, mosaic.grid);
    blendRow(scratch_, gapColours_, ~tap.line);
    blendRow(row, scratch_, rowGaps_);
}

const Image& SoftScaler::scale(const Mosaic& mosaic, Size screen) {
    reshape(picture_, screen);
    planColumns(mosaic, screen.width);
    Tap above{.texel = -1};
    for (int y = 0; y < screen.height; ++y) {
        const Tap tap = tapAt(mosaic, 1, y);
        const std::span<Colour> row = picture_.row(y);
        if (std::exchange(above, tap) == tap) {
            std::ranges::copy(picture_.row(y - 1), row.begin());
            continue;
        }
        std::ranges::copy(stretched(mosaic, tap.texel), row.begin());
        if (tap.next != 0) blendRow(row, stretched(mosaic, tap.texel + 1), tap.next);
        if (tap.third != 0) blendRow(row, stretched(mosaic, tap.texel + 2), tap.third);
        if (mosaic.shape.gaps > 0) cutGaps(mosaic, tap, row);
    }
    return picture_;
}

}  // namespace lifescope
