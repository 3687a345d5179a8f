#pragma once

#include <array>

namespace lifescope {

/// Highway compiles the kernels for each of these. Its own way to choose among them needs libhwy, which spends
/// milliseconds calibrating a timer as it loads.
enum class InstructionSet { Baseline, Sse4, Avx2, Avx512 };

InstructionSet widestInstructionSet();

/// The widest that may be used, for worlds loaded from now on. Tests and benchmarks lower it.
InstructionSet& allowedInstructionSet();

/// `versions` is by InstructionSet, and null for those that were not compiled.
template <class Function>
Function* bestVersion(const std::array<Function*, 4>& versions) {
    auto index = static_cast<int>(allowedInstructionSet());
    while (!versions[index]) --index;
    return versions[index];
}

/// The best version of a function that is defined in HWY_NAMESPACE.
#define LIFESCOPE_BEST_VERSION(function)                                                                             \
    bestVersion<decltype(HWY_STATIC_DISPATCH(function))>({&HWY_STATIC_DISPATCH(function), HWY_CHOOSE_SSE4(function), \
                                                          HWY_CHOOSE_AVX2(function), HWY_CHOOSE_AVX3(function)})

}  // namespace lifescope
