// The same work is done at every character, item or not, so that it takes no branch and fills whole vectors.
#include "formats/readers/rle_items.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formats/readers/rle_items_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <bit>

#include "core/instruction_set.hpp"
#include "core/text.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifescope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int widestVector = 64;

/// A value for each character, with zeros before the first.
template <class Value>
class PerCharacter {
public:
    PerCharacter() { std::fill_n(values_, widestVector, 0); }
    Value& operator[](int at) { return values_[widestVector + at]; }

private:
    alignas(widestVector) Value values_[widestVector + mostCharsSplitAtOnce];
};

/// Digits are held as twice their value, plus 1 if they fill all their places, so that more may stand before them.
template <class Wide>
HWY_INLINE Wide joinedDigits(Wide last, Wide earlier, Wide scale) {
    const Wide more = (earlier & ~Wide{1}) * scale + (earlier & 1) - 1;
    return last + (more & static_cast<Wide>(-(last & 1)));
}

HWY_INLINE uint8_t oneDigit(uint8_t character) {
    const uint8_t value = character - '0';
    return value <= 9 ? 2 * value + 1 : 0;
}

/// Stores the wanted lanes side by side, and returns how many they are. It may write a whole vector.
template <class Tag>
HWY_INLINE size_t storeWanted(Tag tag, hn::Vec<Tag> values, hn::Mask<Tag> wanted, uint32_t* place) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4
    // For these, the CompressStore of Highway 1.0.3 copies its whole table to the stack at every call.
    static constexpr auto lanesByMask = [] {
        std::array<std::array<int32_t, 8>, 256> table{};
        for (size_t mask = 0; mask < table.size(); ++mask) {
            for (int lane = 0, count = 0; lane < 8; ++lane) {
                if (mask >> lane & 1) table[mask][count++] = lane;
            }
        }
        return table;
    }();
    std::array<uint8_t, 8> mask{};
    hn::StoreMaskBits(tag, wanted, mask.data());
    hn::StoreU(hn::TableLookupLanes(values, hn::SetTableIndices(tag, lanesByMask[mask[0]].data())), tag, place);
    return std::popcount(mask[0]);
#else
    return hn::CompressStore(values, wanted, tag, place);
#endif
}

size_t split(std::string_view text, RleItemBuffer& items) {
    const int length = (static_cast<int>(text.size()) + widestVector - 1) / widestVector * widestVector;
    PerCharacter<uint8_t> chars, twoDigits, letters;
    PerCharacter<uint16_t> fourDigits;
    std::fill(std::ranges::copy(text, &chars[0]).out, &chars[length], '0');

    for (int at = 0; at < length; ++at) {
        const uint8_t here = chars[at], lastDigit = oneDigit(chars[at - 1]);
        twoDigits[at] = joinedDigits<uint8_t>(lastDigit, oneDigit(chars[at - 2]), 10);
        // As isSpace, but in a form that g++ vectorises.
        const bool space = (here == ' ') | (static_cast<uint8_t>(here - '\t') <= '\r' - '\t');
        letters[at] = (oneDigit(here) != 0) | (space & (lastDigit == 0)) ? '0' : here;
    }
    for (int at = 0; at < length; ++at) fourDigits[at] = joinedDigits<uint16_t>(twoDigits[at], twoDigits[at - 2], 100);

    const hn::ScalableTag<uint32_t> tag;
    const auto widened = [&]<class Value>(const Value& first) HWY_ATTR {
        return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<Value, decltype(tag)>(), &first));
    };
    const auto one = hn::Set(tag, 1);
    auto marks = hn::ShiftLeft<8>(hn::Iota(tag, 0)) | hn::Set(tag, longCountMark);
    size_t count = 0;
    for (int at = 0; at < length; at += static_cast<int>(hn::Lanes(tag))) {
        const auto last = widened(fourDigits[at]), letter = widened(letters[at]);
        const auto earlier = hn::IfThenElseZero(hn::TestBit(last, one), widened(fourDigits[at - 4]));
        const auto value = hn::ShiftRight<1>(last) + hn::ShiftRight<1>(earlier) * hn::Set(tag, 10'000);
        const auto item =
            hn::IfThenElse(hn::TestBit(earlier, one), marks, hn::ShiftLeft<8>(hn::Max(value, one)) | letter);
        marks = marks + hn::Set(tag, hn::Lanes(tag) << 8);
        count += storeWanted(tag, item, letter != hn::Set(tag, '0'), &items[count]);
    }
    return count;
}

}  // namespace
}  // namespace lifescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifescope {

std::span<const RleItem> splitIntoItems(std::string_view text, RleItemBuffer& items) {
    return {items.data(), LIFESCOPE_BEST_VERSION(split)(text, items)};
}

std::optional<int64_t> countBefore(std::string_view text, size_t place) {
    constexpr size_t mostDigits = 18;
    int64_t count = 0, scale = 1;
    for (size_t digits = 0; digits < place && isDigit(text[place - digits - 1]); ++digits, scale *= 10) {
        if (digits == mostDigits) return std::nullopt;
        count += (text[place - digits - 1] - '0') * scale;
    }
    return std::max<int64_t>(count, 1);
}

size_t lengthOfItems(std::string_view text, size_t count) {
    std::string_view rest = text;
    for (; count > 0; --count) {
        takeWhile(rest, isSpace);
        takeWhile(rest, isDigit);
        rest.remove_prefix(1);
    }
    return text.size() - rest.size();
}

}  // namespace lifescope
#endif
