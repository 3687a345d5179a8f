#pragma once

#include "engine/simd/kernel_rule.hpp"

namespace lifescope {

/// Four leaves in the order of Quad.
using FourLeaves = std::array<const Bitmap*, 4>;

/// The middle half of four leaves, after up to 16 generations.
using LeafStep = void (*)(const KernelRule& rule, const FourLeaves& leaves, int generations, Bitmap& middle);

/// The version for this processor and this kind of rule.
LeafStep leafStepFor(const KernelRule& rule);

}  // namespace lifescope
