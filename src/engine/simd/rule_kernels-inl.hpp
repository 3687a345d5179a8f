// One generation of a band of rows: a 64-cell row in each SIMD lane, one bit a cell.
// Highway compiles this once for each instruction set, which is what the toggling include guard is for.
#if defined(LIFESCOPE_RULE_KERNELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESCOPE_RULE_KERNELS_INL
#undef LIFESCOPE_RULE_KERNELS_INL
#else
#define LIFESCOPE_RULE_KERNELS_INL
#endif

#include <hwy/highway.h>

#include "engine/simd/kernel_rule.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifescope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using BandTag = hn::CappedTag<uint64_t, 8>;
using Band = hn::Vec<BandTag>;
inline constexpr BandTag bandTag;
inline constexpr int bandRows = hn::MaxLanes(bandTag);

/// A band, and the same band moved so that each lane holds the row above, and the row below.
struct Strip {
    Band above, middle, below;
};

/// A strip, and the strips of the 64 columns to either side. Bit 0 is the westmost cell.
struct Window {
    Strip west, centre, east;
};

HWY_INLINE Strip loadStrip(const uint64_t* rows) {
    return {hn::LoadU(bandTag, rows - 1), hn::LoadU(bandTag, rows), hn::LoadU(bandTag, rows + 1)};
}

/// Bit by bit, `yes` where `condition` is set and `no` elsewhere. Compilers make one instruction of it on AVX-512.
HWY_INLINE Band choose(Band condition, Band yes, Band no) {
    return no ^ (condition & (yes ^ no));
}

HWY_INLINE Band westNeighbours(Band west, Band centre) {
    return hn::ShiftLeft<1>(centre) | hn::ShiftRight<63>(west);
}

HWY_INLINE Band eastNeighbours(Band centre, Band east) {
    return hn::ShiftRight<1>(centre) | hn::ShiftLeft<63>(east);
}

/// The strips of each cell's west and east neighbours.
HWY_INLINE Strip westOf(const Window& w) {
    return {westNeighbours(w.west.above, w.centre.above), westNeighbours(w.west.middle, w.centre.middle),
            westNeighbours(w.west.below, w.centre.below)};
}

HWY_INLINE Strip eastOf(const Window& w) {
    return {eastNeighbours(w.centre.above, w.east.above), eastNeighbours(w.centre.middle, w.east.middle),
            eastNeighbours(w.centre.below, w.east.below)};
}

struct BitSum {
    Band low, high;
};

HWY_INLINE BitSum addBits(Band a, Band b, Band c) {
    return {a ^ b ^ c, choose(a ^ b, c, a)};
}

/// The live cells among all nine: ones.low + 2 * (ones.high + twos.low) + 4 * twos.high.
struct Total {
    BitSum ones, twos;
};

HWY_INLINE Total totalOf(const Window& w) {
    const BitSum west = addBits(w.west.above, w.west.middle, w.west.below);
    const BitSum centre = addBits(w.centre.above, w.centre.middle, w.centre.below);
    const BitSum east = addBits(w.east.above, w.east.middle, w.east.below);
    return {addBits(westNeighbours(west.low, centre.low), centre.low, eastNeighbours(centre.low, east.low)),
            addBits(westNeighbours(west.high, centre.high), centre.high, eastNeighbours(centre.high, east.high))};
}

/// B3/S23: a total of 3, or of 4 with a live centre.
struct ConwayKernel {
    static HWY_INLINE Band next(const KernelRule& /*rule*/, const Window& window) {
        const auto [ones, twos] = totalOf(window);
        const Band onePair = ones.high ^ twos.low;
        const Band twoPairs = hn::AndNot(onePair, twos.high ^ twos.low);
        return choose(ones.low, hn::AndNot(twos.high, onePair), twoPairs & window.centre.middle);
    }
};

/// Any B/S rule: the total's bits pick one of ten outcomes.
struct TotalisticKernel {
    static HWY_INLINE Band next(const KernelRule& rule, const Window& window) {
        const Total total = totalOf(window);
        const auto outcome = [&](int sum) HWY_ATTR {
            const Band born = hn::Set(bandTag, rule.byTotal[0][sum]);
            const Band survives = hn::Set(bandTag, rule.byTotal[1][sum]);
            return sum == 0 ? born : sum == 9 ? survives : choose(window.centre.middle, survives, born);
        };
        const auto pairs = [&](int count)
                               HWY_ATTR { return choose(total.ones.low, outcome(2 * count + 1), outcome(2 * count)); };
        const Band odd = total.ones.high ^ total.twos.low;
        const Band middle = pairs(2);
        const Band few = choose(odd, pairs(1), choose(total.twos.low, middle, pairs(0)));
        const Band many = choose(odd, pairs(3), choose(total.twos.low, pairs(4), middle));
        return choose(total.twos.high, many, few);
    }
};

/// Any rule at all. Each cell's four edge neighbours, and its four corners, become a 4-bit index, which the byte
/// shuffle instruction looks up for a whole vector at once.
struct LookupKernel {
    using ByteTag = hn::Repartition<uint8_t, BandTag>;

    static HWY_INLINE Band next(const KernelRule& rule, const Window& window) {
        static constexpr KernelRule::ByteTable cornerBit[2] = {{1, 2, 4, 8, 16, 32, 64, 128},
                                                               {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128}};
        const Strip west = westOf(window);
        const Strip east = eastOf(window);
        const auto edges = transposed(window.centre.above, west.middle, east.middle, window.centre.below);
        const auto corners = transposed(west.above, east.above, west.below, east.below);
        Band live[2] = {hn::Zero(bandTag), hn::Zero(bandTag)};
        HWY_UNROLL(8)
        for (int bit = 0; bit < 8; ++bit) {
            const Band edge = nibble(edges, bit);
            const Band corner = nibble(corners, bit);
            const Band lowCorner = lookUp(cornerBit[0], corner);
            const Band highCorner = lookUp(cornerBit[1], corner);
            for (int centre = 0; centre < 2; ++centre) {
                const auto& table = rule.byEdges[centre];
                const Band hits = (lookUp(table[0], edge) & lowCorner) | (lookUp(table[1], edge) & highCorner);
                live[centre] = live[centre] | bitWhereAny(hits, bit);
            }
        }
        return choose(window.centre.middle, live[1], live[0]);
    }

    /// Nibble n of result i holds bit 4n + i of a, b, c and d.
    static HWY_INLINE std::array<Band, 4> transposed(Band a, Band b, Band c, Band d) {
        const auto swapBits = [](Band& low, Band& high, int distance, uint64_t mask) HWY_ATTR {
            const Band moved = (hn::ShiftRightSame(low, distance) ^ high) & hn::Set(bandTag, mask);
            high = high ^ moved;
            low = low ^ hn::ShiftLeftSame(moved, distance);
        };
        swapBits(a, b, 1, 0x5555'5555'5555'5555);
        swapBits(c, d, 1, 0x5555'5555'5555'5555);
        swapBits(a, c, 2, 0x3333'3333'3333'3333);
        swapBits(b, d, 2, 0x3333'3333'3333'3333);
        return {a, b, c, d};
    }

    /// In each byte, the index of the cell at that byte's `bit`.
    static HWY_INLINE Band nibble(const std::array<Band, 4>& indices, int bit) {
        return (bit < 4 ? indices[bit] : hn::ShiftRight<4>(indices[bit - 4])) & hn::Set(bandTag, 0x0F0F'0F0F'0F0F'0F0F);
    }

#if HWY_TARGET == HWY_SCALAR
    static HWY_INLINE Band lookUp(const KernelRule::ByteTable& table, Band indices) {
        uint64_t found = 0;
        for (int at = 0; at < 64; at += 8) found |= uint64_t{table[hn::GetLane(indices) >> at & 15]} << at;
        return hn::Set(bandTag, found);
    }

    static HWY_INLINE Band bitWhereAny(Band bytes, int bit) {
        // A byte has at most one bit set, so adding 127 carries into its top bit and no further.
        return hn::ShiftRightSame(
            (bytes + hn::Set(bandTag, 0x7F7F'7F7F'7F7F'7F7F)) & hn::Set(bandTag, 0x8080'8080'8080'8080), 7 - bit);
    }
#else
    static HWY_INLINE Band lookUp(const KernelRule::ByteTable& table, Band indices) {
        const auto bytes =
            hn::TableLookupBytes(hn::LoadDup128(ByteTag(), table.data()), hn::BitCast(ByteTag(), indices));
        return hn::BitCast(bandTag, bytes);
    }

    static HWY_INLINE Band bitWhereAny(Band bytes, int bit) {
        const auto none = hn::BitCast(ByteTag(), bytes) == hn::Zero(ByteTag());
        return hn::BitCast(bandTag, hn::IfThenZeroElse(none, hn::Set(ByteTag(), 1U << bit)));
    }
#endif
};

/// Calls `use` with the kernel for this rule, so that the loops inside it are compiled for each.
template <class Use>
HWY_INLINE auto withKernel(const KernelRule& rule, Use use) {
    switch (rule.kind) {
        case KernelRule::Kind::Conway: return use(ConwayKernel());
        case KernelRule::Kind::Totalistic: return use(TotalisticKernel());
        case KernelRule::Kind::Lookup: break;
    }
    return use(LookupKernel());
}

}  // namespace lifescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
