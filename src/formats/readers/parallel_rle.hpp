#pragma once

#include "core/progress.hpp"
#include "formats/readers/plain_rle.hpp"

namespace lifescope {

/// Cells that were read apart from the rest, and the text that was read.
struct RlePieces {
    std::vector<Pattern> cells;
    Passage passage;
    Cell cursor;  ///< After the passage.
};

/// Does what `plain.read` does, on several threads. Each takes a run of whole rows, and counts the `$`s before it to
/// know where it starts. That is right only if all before it is plain, so a piece is dropped unless the last one
/// reaches it. The cells of the first piece go to `plain`, and are not returned.
RlePieces readPlainRleInParallel(const PlainRle& plain, std::string_view text, Cell cursor, const RleLayout& layout,
                                 int threads, Progress* progress);

}  // namespace lifescope
