#include "core/instruction_set.hpp"

namespace lifescope {

InstructionSet widestInstructionSet() {
#ifdef __x86_64__
    // Besides the instructions that name each set, those that Highway lets the compiler use with it.
    if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("pclmul") || !__builtin_cpu_supports("aes"))
        return InstructionSet::Baseline;
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2") ||
        !__builtin_cpu_supports("fma"))
        return InstructionSet::Sse4;
    if (!__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512dq") ||
        !__builtin_cpu_supports("avx512bw"))
        return InstructionSet::Avx2;
    return InstructionSet::Avx512;
#else
    return InstructionSet::Baseline;
#endif
}

InstructionSet& allowedInstructionSet() {
    static InstructionSet allowed = widestInstructionSet();
    return allowed;
}

}  // namespace lifescope
