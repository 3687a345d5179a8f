// A band is a few rows of cells in a vector: 64 cells in each lane, one bit a cell, bit 0 the westmost.
// Highway compiles this once for each instruction set, which is what the toggling include guard is for.
//
// Local structs of bands are not const anywhere, because g++ 12 would then keep them in memory.
#if defined(LIFESCOPE_BANDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESCOPE_BANDS_INL
#undef LIFESCOPE_BANDS_INL
#else
#define LIFESCOPE_BANDS_INL
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifescope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using BandTag = hn::CappedTag<uint64_t, 8>;
using Band = hn::Vec<BandTag>;
inline constexpr BandTag bandTag;
inline constexpr int bandRows = hn::MaxLanes(bandTag);

#undef LIFESCOPE_AVX512
#define LIFESCOPE_AVX512 (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3)

// For loops of eight bands. Unrolled under a sanitizer, they take minutes to compile.
#undef LIFESCOPE_UNROLL
#if HWY_IS_DEBUG_BUILD
#define LIFESCOPE_UNROLL
#else
#define LIFESCOPE_UNROLL HWY_UNROLL(8)
#endif

/// Applies a bitwise formula of three inputs. AVX-512 does any such formula in one instruction, given its truth
/// table, but compilers often miss that.
template <class Formula>
HWY_INLINE Band gate([[maybe_unused]] Formula formula, Band a, Band b, Band c) {
#if LIFESCOPE_AVX512
    constexpr int truthTable = Formula()(0xF0, 0xCC, 0xAA);
    return {_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, truthTable)};
#else
    return formula(a, b, c);
#endif
}

/// Bit by bit, `yes` where `condition` is set and `no` elsewhere.
HWY_INLINE Band choose(Band condition, Band yes, Band no) {
    return gate([](auto n, auto y, auto c) HWY_ATTR { return n ^ (c & (y ^ n)); }, no, yes, condition);
}

/// Takes the bits in groups of `size`, and swaps the odd groups of `low` with the even groups of `high`.
HWY_INLINE void swapBits(Band& low, Band& high, int size) {
    const Band evenGroups = hn::Set(bandTag, ~uint64_t{0} / ((uint64_t{1} << size) + 1));
    const Band moved = (hn::ShiftRightSame(low, size) ^ high) & evenGroups;
    high = high ^ moved;
    low = low ^ hn::ShiftLeftSame(moved, size);
}

/// A band of cells, and each cell's neighbours to either side.
struct Trio {
    Band west, centre, east;
};

/// From a band, and the bands of the 64 columns to either side.
HWY_INLINE Trio trioOf(Band west, Band centre, Band east) {
#if LIFESCOPE_AVX512
    return {hn::RotateRight<63>(choose(hn::Set(bandTag, ~uint64_t{0} >> 1), centre, west)), centre,
            hn::RotateRight<1>(choose(hn::Set(bandTag, ~uint64_t{1}), centre, east))};
#else
    return {(centre + centre) | hn::ShiftRight<63>(west), centre, hn::ShiftRight<1>(centre) | hn::ShiftLeft<63>(east)};
#endif
}

/// Which rows to take from two bands.
enum class Shift {
    AfterFirst,    ///< They follow each other: those that start one row into the first.
    BeforeSecond,  ///< They follow each other: those that start one row above the second.
    Between,       ///< They start two rows apart: those that start between them. Not for bands of one row.
};

template <Shift Rows>
HWY_INLINE Band slide([[maybe_unused]] Band upper, [[maybe_unused]] Band lower) {
#if HWY_TARGET == HWY_SCALAR
    return Rows == Shift::BeforeSecond ? upper : lower;
#else
#if LIFESCOPE_AVX512
    constexpr int lanes = Rows == Shift::AfterFirst ? 1 : bandRows - 1;
    if (Rows != Shift::Between) return {_mm512_alignr_epi64(lower.raw, upper.raw, lanes)};
#elif HWY_TARGET == HWY_AVX2
    const Band halfway = hn::ConcatLowerUpper(bandTag, lower, upper);
    if (Rows == Shift::AfterFirst) lower = halfway;
    if (Rows == Shift::BeforeSecond) upper = halfway;
#endif
    // This works on each pair of rows by itself.
    return hn::CombineShiftRightBytes<8>(bandTag, lower, upper);
#endif
}

template <Shift Rows>
HWY_INLINE Trio slide(const Trio& upper, const Trio& lower) {
    return {slide<Rows>(upper.west, lower.west), slide<Rows>(upper.centre, lower.centre),
            slide<Rows>(upper.east, lower.east)};
}

/// A number from 0 to 3 for each cell.
struct BitSum {
    Band low, high;
};

template <Shift Rows>
HWY_INLINE BitSum slide(const BitSum& upper, const BitSum& lower) {
    return {slide<Rows>(upper.low, lower.low), slide<Rows>(upper.high, lower.high)};
}

HWY_INLINE BitSum addBits(Band a, Band b, Band c) {
    const Band low = gate([](auto x, auto y, auto z) HWY_ATTR { return x ^ y ^ z; }, a, b, c);
#if LIFESCOPE_AVX512
    // A gate overwrites its first input. Doing without `a` here saves a copy of it.
    return {low, gate([](auto z, auto y, auto odd) { return (y & z) | (~odd & (y | z)); }, c, b, low)};
#else
    return {low, (a & b) | (c & (a ^ b))};
#endif
}

}  // namespace lifescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
