#pragma once

#include <span>

#include "core/image.hpp"

// Marks a function of plain loops to be compiled again for AVX2, and chosen at start-up. That choice runs before a
// sanitizer is ready, and clang cannot make it for every kind of function.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) && \
    !defined(__SANITIZE_ADDRESS__)
#define LIFESCOPE_WIDE_LOOPS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define LIFESCOPE_WIDE_LOOPS
#endif

namespace lifescope {

/// How much of the second colour to take, from 0 to 255, repeated in all four bytes.
using Weight = uint32_t;

constexpr Weight weightOf(double share) {
    return static_cast<Weight>(share * 255 + 0.5) * 0x01010101;  // NOLINT(bugprone-incorrect-roundings): never negative
}

// Each mixes `other` into `row`. They are the inner loops of a frame, written for the compiler to vectorise.

void blendRow(std::span<Colour> row, std::span<const Colour> other, Weight weight);
void blendRow(std::span<Colour> row, std::span<const Colour> other, std::span<const Weight> weights);

/// Sets each pixel from the one of `source` that `columns` names, and from the one after it by its weight.
void stretchRow(std::span<Colour> row, const Colour* source, std::span<const int> columns,
                std::span<const Weight> weights);

/// Changes the size, keeping the memory but not the picture.
void reshape(Image& image, Size size);

}  // namespace lifescope
