#pragma once

#include "core/pattern_builder.hpp"
#include "core/rule.hpp"
#include "formats/readers/lines.hpp"
#include "formats/readers/rle_items.hpp"

namespace lifescope {

struct RleLayout {
    Point origin;  ///< Where column 0 of row 0 lands.
    Cell limit;    ///< Cells from this column or row on are off the grid.
    int states = 2;
    uint8_t dead = 'b', live = 'o';  ///< How a file with two states has been seen to write them.
};

constexpr bool isStateLetter(char letter) {
    return letter >= 'A' && letter <= 'X';
}

/// States from 25 on take two letters, of which this is the first.
constexpr bool isStatePrefix(char letter) {
    return letter >= 'p' && letter <= 'y';
}

constexpr int stateOfLetters(char prefix, char letter) {
    return 24 * (prefix - 'p' + 1) + letter - 'A' + 1;
}

/// Nearly all of a large RLE file is counts, states, `$` and white space. This reads those straight from the text,
/// and leaves all else to RleCells, every error included.
class PlainRle {
public:
    static constexpr size_t charsBetweenReports = 1 << 18;

    PlainRle(PatternBuilder& builder, const RleLayout& layout);

    /// Adds the items of `text` from `cursor` on, and moves it. It stops at one that is not plain or is off the grid.
    Passage read(std::string_view text, Cell& cursor) const;

private:
    /// Returns how many of the text's items it took.
    size_t add(std::span<const RleItem> items, std::string_view text, Cell& cursor) const;

    PatternBuilder* builder_;
    RleLayout layout_;
    std::array<uint16_t, 256> stateOf_;  ///< By character.
};

}  // namespace lifescope
