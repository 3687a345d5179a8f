#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace lifescope {

/// A character of RLE data in the low byte, and above it the count that stands before it, or 1. A count of eight digits
/// or more makes the whole item 0.
using RleItem = uint32_t;

constexpr uint8_t letterOf(RleItem item) {
    return item & 0xFF;
}

constexpr int64_t countOf(RleItem item) {
    return item >> 8;
}

inline constexpr size_t mostCharsSplitAtOnce = 1024;
using RleItemBuffer = std::array<RleItem, mostCharsSplitAtOnce>;

/// Makes an item of every character but digits and the line breaks (LF or CR LF) that have no count before them.
std::span<const RleItem> splitIntoItems(std::string_view text, RleItemBuffer& items);

/// How many characters the first `count` of those items take.
size_t lengthOfItems(std::string_view text, size_t count);

}  // namespace lifescope
