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
};

/// Nearly all of a large RLE file is counts, single letters, `$` and line breaks. This reads those straight from the
/// text, and leaves all else to RleCells, every error included.
class PlainRle {
public:
    static constexpr size_t charsBetweenReports = 1 << 18;

    PlainRle(PatternBuilder& builder, const RleLayout& layout);

    /// Adds the items of `text` from `cursor` on, and moves it. It stops at one that is not plain or is off the grid.
    Passage read(std::string_view text, Cell& cursor) const;

private:
    /// Returns how many of the text's items it took.
    size_t add(std::span<const RleItem> items, std::string_view text, Cell& cursor) const;

    PatternBuilder& builder_;
    Cell limit_;
    bool twoStates_;
    std::array<State, 256> stateOf_;  ///< By character.
};

}  // namespace lifescope
