#pragma once

#include "core/pattern_builder.hpp"
#include "core/rule.hpp"
#include "formats/readers/lines.hpp"

namespace lifescope {

/// Nearly all of a large RLE file is counts, single letters, `$` and line breaks. This reads those straight from the
/// text, and leaves all else to RleCells, every error included.
class PlainRle {
public:
    /// It may read this many characters before the text that it is given.
    static constexpr size_t lookBehind = 8;

    /// Takes only cells whose column and row are below `limit`'s.
    PlainRle(PatternBuilder& builder, int states, Cell limit);

    /// Adds the items at the start of `text` from `cursor` on, and moves it. It may leave plain ones near the end.
    Passage read(std::string_view text, Cell& cursor) const;

private:
    template <auto CountOf>
    bool readChunk(const char* chunk, uint64_t letters, Cell& cursor, Passage& passage) const;

    PatternBuilder& builder_;
    Cell limit_;
    bool twoStates_;
    std::array<State, 256> stateOf_;  ///< By character.
};

}  // namespace lifescope
