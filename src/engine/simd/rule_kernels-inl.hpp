// One generation of a band of rows. A kernel's `next` takes the rows above, of and below each cell, as its `rowOf` has
// prepared them. Those can be slid up and down, so each need be made only once.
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

template <Shift Rows>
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

/// Any B/S rule. The total is some pairs and perhaps an odd one. The outcome is the XOR of a term for each number of
/// pairs that applies, and three count as one, two and three. KernelRule::terms allows for that.
/// Without `Extremes`, totals of 1, 8 and 9 give a dead cell, as they do in most rules. A total of 0 always does.
template <bool Extremes>
struct TotalisticKernel : CountingKernel {
    static HWY_INLINE Band next(const KernelRule& rule, const Row& above, const Row& middle, const Row& below,
                                Band centre) {
        Total total = totalOf(above, middle, below);
        const auto flipped = [](Band cells, Band where, Band flips) HWY_ATTR {
            return gate([](auto f, auto w, auto c) HWY_ATTR { return c ^ (w & f); }, flips, where, cells);
        };
        // Fetching a term spares the two instructions that would make it.
        Band byCentre[] = {hn::Zero(bandTag), hn::Not(centre), centre, hn::Not(hn::Zero(bandTag))};
        const auto term = [&](int sum) HWY_ATTR { return byCentre[rule.terms[sum]]; };
        const auto pairs = [&](int count)
                               HWY_ATTR { return flipped(term(2 * count), total.ones.low, term(2 * count + 1)); };
        const Band odd = total.ones.high ^ total.twos.low;
        const Band carry = total.ones.high & total.twos.low;
        const Band oneOrThree = odd & flipped(pairs(1), total.twos.high, pairs(3));
        const Band middling = flipped(oneOrThree, carry ^ total.twos.high, pairs(2));
        if constexpr (!Extremes) return middling;
        return flipped(flipped(middling, total.ones.low, term(1)), carry & total.twos.high, pairs(4));
    }
};

/// Any rule at all. Each cell's four edge neighbours, and its four corners, become a 4-bit index, which the byte
/// shuffle instruction looks up for a whole vector at once.
struct LookupKernel {
    using ByteTag = hn::Repartition<uint8_t, BandTag>;
    using Row = Trio;

    static HWY_INLINE Row rowOf(const Trio& cells) { return cells; }

    static HWY_INLINE Band next(const KernelRule& rule, const Row& above, const Row& middle, const Row& below,
                                Band /*centre*/) {
        static constexpr KernelRule::ByteTable cornerBit{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
        auto edges = transposed(above.centre, middle.west, middle.east, below.centre);
        auto corners = transposed(above.west, above.east, below.west, below.east);
        Band live = hn::Zero(bandTag);
        LIFESCOPE_UNROLL
        for (int bit = 0; bit < 8; ++bit) {
            const Band edge = nibble(edges, bit);
            const auto byLastCorner = [&](const auto& tables) HWY_ATTR {
                return chooseBytes(hn::ShiftLeftSame(below.east, 7 - bit), lookUp(tables[1], edge),
                                   lookUp(tables[0], edge));
            };
            const Band outcomes = chooseBytes(hn::ShiftLeftSame(middle.centre, 7 - bit), byLastCorner(rule.byEdges[1]),
                                              byLastCorner(rule.byEdges[0]));
            live = shiftIn(live, outcomes, lookUp(cornerBit, nibble(corners, bit)));
        }
        return live;
    }

    /// Nibble n of result i holds bit 4n + i of a, b, c and d.
    static HWY_INLINE std::array<Band, 4> transposed(Band a, Band b, Band c, Band d) {
        swapBits(a, b, 1);
        swapBits(c, d, 1);
        swapBits(a, c, 2);
        swapBits(b, d, 2);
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

    static HWY_INLINE Band chooseBytes(Band signs, Band yes, Band no) {
        return choose(hn::Set(bandTag, (hn::GetLane(signs) >> 7 & 0x0101'0101'0101'0101) * 0xFF), yes, no);
    }

    static HWY_INLINE Band shiftIn(Band bits, Band bytes, Band oneBit) {
        // A byte is left with at most one bit, so adding 127 carries into its top bit and no further.
        const Band carried = (bytes & oneBit) + hn::Set(bandTag, 0x7F7F'7F7F'7F7F'7F7F);
        return hn::ShiftRight<1>(bits) | (carried & hn::Set(bandTag, 0x8080'8080'8080'8080));
    }
#else
    static HWY_INLINE Band lookUp(const KernelRule::ByteTable& table, Band indices) {
        const auto bytes =
            hn::TableLookupBytes(hn::LoadDup128(ByteTag(), table.data()), hn::BitCast(ByteTag(), indices));
        return hn::BitCast(bandTag, bytes);
    }

    /// Byte by byte, `yes` where the top bit of `signs` is set and `no` elsewhere.
    static HWY_INLINE Band chooseBytes(Band signs, Band yes, Band no) {
        const hn::RebindToSigned<ByteTag> tag;
        return hn::BitCast(
            bandTag, hn::IfNegativeThenElse(hn::BitCast(tag, signs), hn::BitCast(tag, yes), hn::BitCast(tag, no)));
    }

    /// Moves each byte of `bits` down by one, and sets its top bit if `bytes` has `oneBit`. Its lowest must be 0.
    static HWY_INLINE Band shiftIn(Band bits, Band bytes, Band oneBit) {
        const ByteTag tag;
        const auto found = hn::TestBit(hn::BitCast(tag, bytes), hn::BitCast(tag, oneBit));
        return hn::BitCast(bandTag, hn::AverageRound(hn::BitCast(tag, bits), hn::VecFromMask(tag, found)));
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
