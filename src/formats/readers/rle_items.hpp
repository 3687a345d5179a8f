#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace lifescope {

/// A character of RLE data in the low byte, and above it the count that stands before it, or 1. With a count of eight
/// digits or more, it is longCountMark, and above it the place of the character.
using RleItem = uint32_t;

inline constexpr uint8_t longCountMark = '0';

constexpr uint8_t letterOf(RleItem item) {
    return item & 0xFF;
}

constexpr int64_t countOf(RleItem item) {
    return item >> 8;
}

inline constexpr size_t mostCharsSplitAtOnce = 1024;
using RleItemBuffer = std::array<RleItem, mostCharsSplitAtOnce>;

/// Makes an item of every character but digits, and the white space that has no count before it.
std::span<const RleItem> splitIntoItems(std::string_view text, RleItemBuffer& items);

/// The count before the character at `place`, or 1. Nothing if it has more than 18 digits.
std::optional<int64_t> countBefore(std::string_view text, size_t place);

/// How many characters the first `count` of those items take.
size_t lengthOfItems(std::string_view text, size_t count);

}  // namespace lifescope
