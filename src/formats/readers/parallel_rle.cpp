#include "formats/readers/parallel_rle.hpp"

#include <future>

#include "formats/limits.hpp"

namespace lifescope {
namespace {

/// Right for plain text that starts with a whole item.
int64_t rowsEndedIn(std::string_view text) {
    int64_t rows = 0;
    for (size_t end = 0; (end = text.find('$', end)) != std::string_view::npos; ++end)
        rows = std::min(rows + countBefore(text, end).value_or(1), maxListedSpan);
    return rows;
}

RlePieces readPiece(const PlainRle& plain, std::string_view text, Cell cursor, const auto& onSlice) {
    Passage passage = Passage::before(text);
    for (size_t done = 0, before = 1; done != before; before = std::exchange(done, passage.end - text.data())) {
        onSlice(static_cast<double>(done) / static_cast<double>(text.size() + 1));
        passage.extend(plain.read(text.substr(done, PlainRle::charsBetweenReports), cursor));
    }
    return {{}, passage, cursor};
}

RlePieces readPieceApart(std::string_view text, Cell cursor, const RleLayout& layout, const Progress* progress) {
    PatternBuilder builder(layout.origin);
    builder.startRow(cursor.y);
    RlePieces piece = readPiece(PlainRle(builder, layout), text, cursor, [&](double) {
        if (progress && progress->cancelled()) throw Cancelled();
    });
    piece.cells = {builder.build()};
    return piece;
}

}  // namespace

RlePieces readPlainRleInParallel(const PlainRle& plain, std::string_view text, Cell cursor, const RleLayout& layout,
                                 int threads, Progress* progress) {
    // Nothing after the closing mark may cost time or memory.
    const std::string_view data = text.substr(0, text.find('!'));
    std::vector<size_t> starts{0};
    for (int part = 1; part < threads; ++part) {
        const size_t rowEnd = data.find('$', std::max(starts.back(), data.size() / threads * part));
        if (rowEnd != std::string_view::npos) starts.push_back(rowEnd + 1);
    }
    starts.push_back(data.size());

    std::vector<std::future<RlePieces>> later;
    for (size_t part = 1; part + 1 < starts.size(); ++part) {
        // Deferring is the fallback for when no thread can be had.
        later.push_back(std::async(std::launch::async | std::launch::deferred, [&, part] {
            const Cell first{0, cursor.y + rowsEndedIn(text.substr(0, starts[part]))};
            return readPieceApart(text.substr(starts[part], starts[part + 1] - starts[part]), first, layout, progress);
        }));
    }
    RlePieces whole = readPiece(plain, text.substr(0, starts[1]), cursor, [&](double fraction) {
        if (progress) progress->report(fraction);
    });
    for (size_t part = 1; part <= later.size() && whole.passage.end == text.data() + starts[part]; ++part) {
        const RlePieces piece = later[part - 1].get();
        whole.cells.push_back(piece.cells[0]);
        whole.passage.extend(piece.passage);
        whole.cursor = piece.cursor;
    }
    return whole;
}

}  // namespace lifescope
