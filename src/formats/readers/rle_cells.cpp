#include "formats/readers/rle_cells.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "formats/limits.hpp"
#include "formats/readers/parallel_rle.hpp"

namespace lifescope {
namespace {

int64_t sideOrLimit(int64_t side) {
    return side > 0 ? side : maxListedSpan;
}

}  // namespace

RleCells::RleCells(Reading& reading, const Point& origin)
    : reading_(reading),
      layout_{origin,
              {sideOrLimit(reading.rule().grid.width), sideOrLimit(reading.rule().grid.height)},
              reading.rule().states} {}

bool RleCells::addLine(std::string_view line) {
    strayLettersInLine_ = 0;
    while (true) {
        line.remove_prefix(addPlain(line).end - line.data());
        if (line.empty()) return true;
        if (line[0] == '!') return false;
        addItem(line);
    }
}

const char* RleCells::addPlainLines() {
    const std::string_view ahead = reading_.lines().ahead();
    if (ahead.empty()) return nullptr;
    constexpr size_t fewestCharsWorthAThread = 1 << 19;
    const size_t pieces = readInParallel_ ? 0 : ahead.size() / fewestCharsWorthAThread;
    // Past eight, counting the rows before a piece takes as long as reading it.
    const int threads = static_cast<int>(std::min<size_t>({pieces, 8, static_cast<size_t>(reading_.threads())}));
    const Passage passage = threads > 1 && count_ == 0 ? addInParallel(ahead, threads) : addPlain(ahead);
    reading_.pass(passage);
    return passage.end;
}

Passage RleCells::addPlain(std::string_view text) {
    reading_.report(text);
    if (count_ != 0) return Passage::before(text);
    return plain_.read(text.substr(0, PlainRle::charsBetweenReports), cursor_);
}

Passage RleCells::addInParallel(std::string_view text, int threads) {
    const RlePieces piece = readPlainRleInParallel(plain_, text, cursor_, layout_, threads, reading_.progress());
    readInParallel_ = piece.cells;
    cursor_ = piece.cursor;
    builder_.startRow(cursor_.y);
    return piece.passage;
}

void RleCells::addItem(std::string_view& rest) {
    const char symbol = rest[0];
    rest.remove_prefix(1);
    if (symbol == 'b' || symbol == 'o') {
        addRun(symbol == 'o');
    } else if (isDigit(symbol)) {
        count_ = count_ * 10 + (symbol - '0');
        if (count_ >= maxListedSpan) reading_.fail("a count is too large: the limit is 18 digits");
    } else if (symbol == '$') {
        cursor_ = {0, cursor_.y + takeCount()};
        if (cursor_.y >= maxListedSpan) reading_.fail("the pattern is too tall: the limit for RLE is 10^18 rows");
        builder_.startRow(cursor_.y);
    } else if (!isSpace(symbol)) {
        addLetter(symbol, rest);
    }
}

void RleCells::addLetter(char letter, std::string_view& rest) {
    if (reading_.rule().states == 2 && (letter == 'B' || letter == 'O')) {
        // Either the file was typed in capitals, or these are states 2 and 15. Other state letters settle it.
        addRun(layout_.dead == '.' ? letter - 'A' + 1 : letter == 'O');
        expectLetters('B', 'O');
    } else if (letter == '.' || isStateLetter(letter)) {
        if (layout_.dead == 'B') reading_.checkState(2);
        addRun(letter == '.' ? 0 : letter - 'A' + 1);
        expectLetters('.', 'A');
    } else if (!isStatePrefix(letter)) {
        skipStray(letter);
    } else if (!rest.empty() && isStateLetter(rest[0])) {
        addRun(stateOfLetters(letter, rest[0]));
        rest.remove_prefix(1);
    } else {
        addRun(1);
    }
}

/// Once one of these pairs has been accepted, the other is an error, so the meaning of both is settled.
void RleCells::expectLetters(uint8_t dead, uint8_t live) {
    if (layout_.states != 2 || layout_.dead == dead) return;
    layout_.dead = dead;
    layout_.live = live;
    plain_ = PlainRle(builder_, layout_);
}

void RleCells::addRun(int64_t state) {
    reading_.checkState(state);
    const int64_t length = takeCount();
    if (cursor_.x + length > maxListedSpan)
        reading_.fail("the pattern is too wide: the limit for RLE is 10^18 columns");
    const int64_t kept = std::min(length, layout_.limit.x - cursor_.x);
    if (kept > 0 && cursor_.y < layout_.limit.y) builder_.addRun(cursor_, kept, static_cast<State>(state));
    cursor_.x += length;
}

void RleCells::skipStray(char character) {
    count_ = 0;
    // Old synthesis files mark cells with z. Any other few letters in a line are words, and must not become cells.
    if (isLetter(character) && character != 'z' && ++strayLettersInLine_ > 2) {
        reading_.fail(fmt::format("\"{}\" is not RLE data", excerpt(reading_.line())));
    }
    if (std::exchange(warnedOfStray_, true)) return;
    reading_.warn(fmt::format("skipped \"{}\", which means nothing in RLE", printable({&character, 1})));
}

int64_t RleCells::takeCount() {
    return std::max<int64_t>(static_cast<int64_t>(std::exchange(count_, 0)), 1);
}

Pattern RleCells::build() {
    return builder_.build(std::exchange(readInParallel_, {}).value_or(std::vector<Pattern>()));
}

}  // namespace lifescope
