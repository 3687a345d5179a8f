// One generation of a band of rows. A kernel's `next` takes the three thirds of each cell's neighbourhood. For a band
// by itself they come from `thirdsOf`; down a run of bands, `rowOf` makes each row's once, to be used three times.
// Highway compiles this once for each instruction set, which is what the toggling include guard is for.
#if defined(LIFESCOPE_RULE_KERNELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESCOPE_RULE_KERNELS_INL
#undef LIFESCOPE_RULE_KERNELS_INL
#else
#define LIFESCOPE_RULE_KERNELS_INL
#endif

#include "engine/simd/bands-inl.hpp"
#include "engine/simd/kernel_rule.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifescope::HWY_NAMESPACE {

/// A line of three cells, counted with and without its middle one.
struct LineCount {
    BitSum all, ends;
};

HWY_INLINE LineCount countLine(Band first, Band middle, Band last) {
    return {addBits(first, last, middle), {first ^ last, first & last}};
}

template <int Rows>
HWY_INLINE LineCount slide(const LineCount& upper, const LineCount& lower) {
    return {slide<Rows>(upper.all, lower.all), slide<Rows>(upper.ends, lower.ends)};
}

/// For rules that only count neighbours.
struct CountingKernel {
    using Row = LineCount;

    /// The live cells among all nine: ones.low + 2 * (ones.high + twos.low) + 4 * twos.high.
    struct Total {
        BitSum ones, twos;
    };

    static HWY_INLINE Row rowOf(const Trio& cells) { return countLine(cells.west, cells.centre, cells.east); }

    /// Columns add up as well as rows, and take less shifting.
    static HWY_INLINE std::array<Row, 3> thirdsOf(const Window& window) {
        const auto count = [](const Strip& cells)
                               HWY_ATTR { return countLine(cells.above, cells.middle, cells.below); };
        Row west = count(window.west), centre = count(window.centre), east = count(window.east);
        Trio low = trioOf(west.all.low, centre.all.low, east.all.low);
        Trio high = trioOf(west.all.high, centre.all.high, east.all.high);
        return {Row{{low.west, high.west}}, centre, Row{{low.east, high.east}}};
    }

    static HWY_INLINE Total totalOf(const Row& above, const Row& middle, const Row& below) {
        return {addBits(above.all.low, middle.all.low, below.all.low),
                addBits(above.all.high, middle.all.high, below.all.high)};
    }
};

/// B3/S23, in the fewest instructions found: 7 with gates of three inputs, and 14 without.
struct ConwayKernel : CountingKernel {
    static HWY_INLINE Band next(const KernelRule& /*rule*/, const Row& above, const Row& middle, const Row& below,
                                Band centre) {
#if LIFESCOPE_AVX512
        // A cell lives if `fits` says so and `veto` does not, when the total is odd; the other way round, when even.
        auto [ones, twos] = totalOf(above, middle, below);
        const Band fits =
            gate([](auto a, auto b, auto four) { return (a ^ b) | (a & four); }, ones.high, twos.low, twos.high);
        const Band veto = choose(ones.low, twos.high, centre);
        return gate([](auto odd, auto yes, auto no) { return (odd ^ no) & (yes ^ no); }, ones.low, fits, veto);
#else
        // Two or three neighbours are exactly one pair.
        BitSum ones = addBits(above.all.low, middle.ends.low, below.all.low);
        const Band a = above.all.high, b = below.all.high, c = middle.ends.high, d = ones.high;
        const Band onePair = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
        return onePair & (ones.low | centre);
#endif
    }
};

/// Any B/S rule. For each number of pairs in the total, the outcome is worked out from the centre and the odd one left
/// over; the true number then picks one.
/// Without `Extremes`, totals of 0, 1, 8 and 9 give a dead cell, as they do in most rules.
template <bool Extremes>
struct TotalisticKernel : CountingKernel {
    static HWY_INLINE Band next(const KernelRule& rule, const Row& above, const Row& middle, const Row& below,
                                Band centre) {
        Total total = totalOf(above, middle, below);
        const auto flipped = [](Band cells, Band where, Band flips) HWY_ATTR {
            return gate([](auto f, auto w, auto c) HWY_ATTR { return c ^ (w & f); }, flips, where, cells);
        };
        const auto entry = [&](int sum) HWY_ATTR {
            const Band ifDead = hn::Set(bandTag, rule.flips[0][sum]);
            return sum == 0 || sum == 9 ? ifDead : flipped(ifDead, centre, hn::Set(bandTag, rule.flips[1][sum]));
        };
        const auto pairs = [&](int count)
                               HWY_ATTR { return flipped(entry(2 * count), total.ones.low, entry(2 * count + 1)); };
        const Band odd = total.ones.high ^ total.twos.low;
        const Band twoPairs = pairs(2);
        if constexpr (!Extremes) {
            const Band even = gate([](auto cells, auto two, auto four) HWY_ATTR { return cells & (two ^ four); },
                                   twoPairs, total.twos.low, total.twos.high);
            return choose(odd, choose(total.twos.high, pairs(3), pairs(1)), even);
        }
        const Band few = choose(odd, pairs(1), choose(total.twos.low, twoPairs, pairs(0)));
        const Band many = choose(odd, pairs(3), choose(total.twos.low, pairs(4), twoPairs));
        return choose(total.twos.high, many, few);
    }
};

/// Any rule at all. Each cell's four edge neighbours, and its four corners, become a 4-bit index, which the byte
/// shuffle instruction looks up for a whole vector at once.
struct LookupKernel {
    using ByteTag = hn::Repartition<uint8_t, BandTag>;
    using Row = Trio;

    static HWY_INLINE Row rowOf(const Trio& cells) { return cells; }
    static HWY_INLINE std::array<Row, 3> thirdsOf(const Window& window) {
        return {window.above(), window.middle(), window.below()};
    }

    static HWY_INLINE Band next(const KernelRule& rule, const Row& above, const Row& middle, const Row& below,
                                Band /*centre*/) {
        static constexpr KernelRule::ByteTable cornerBit[2] = {{1, 2, 4, 8, 16, 32, 64, 128},
                                                               {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128}};
        auto edges = transposed(above.centre, middle.west, middle.east, below.centre);
        auto corners = transposed(above.west, above.east, below.west, below.east);
        Band live[2] = {hn::Zero(bandTag), hn::Zero(bandTag)};
        LIFESCOPE_UNROLL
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
        return choose(middle.centre, live[1], live[0]);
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
        case KernelRule::Kind::Middling: return use(TotalisticKernel<false>());
        case KernelRule::Kind::Totalistic: return use(TotalisticKernel<true>());
        case KernelRule::Kind::Lookup: break;
    }
    return use(LookupKernel());
}

}  // namespace lifescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
