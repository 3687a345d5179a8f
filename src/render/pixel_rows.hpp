#pragma once

#include <span>

#include "core/image.hpp"

namespace lifescope {

/// How much of the second colour to take, from 0 to 255, repeated in all four bytes.
using Weight = uint32_t;

constexpr Weight weightOf(double share) {
    return static_cast<Weight>(share * 255 + 0.5) * 0x01010101;  // NOLINT(bugprone-incorrect-roundings): never negative
}

// Each mixes `other` into `row`. They are the inner loops of a frame, written for the compiler to vectorise.

void blendRow(std::span<Colour> row, std::span<const Colour> other, Weight weight);
void blendRow(std::span<Colour> row, std::span<const Colour> other, std::span<const Weight> weights);

/// Changes the size, keeping the memory but not the picture.
void reshape(Image& image, Size size);

}  // namespace lifescope
