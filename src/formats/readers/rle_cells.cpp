#include "formats/readers/rle_cells.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "formats/limits.hpp"
#include "formats/readers/rle_pairs.hpp"

namespace lifescope {
namespace {

int64_t sideOrLimit(int64_t side) {
    return side > 0 ? side : maxListedSpan;
}

}  // namespace

RleCells::RleCells(Reading& reading, const Point& origin)
    : reading_(reading),
      builder_(origin),
      gridWidth_(sideOrLimit(reading.rule().grid.width)),
      gridHeight_(sideOrLimit(reading.rule().grid.height)) {}

bool RleCells::addLine(std::string_view line) {
    strayLettersInLine_ = 0;
    while (true) {
        line.remove_prefix(addShortRuns(line));
        if (line.empty()) return true;
        if (line[0] == '!') return false;
        addItem(line);
    }
}

/// Takes `b`, `o` and counts of one digit, two characters at a time, and returns how many it took.
size_t RleCells::addShortRuns(std::string_view text) {
    if (count_ > 9) return 0;
    // Locals, as the compiler must assume that reading a char sees every write to a member.
    auto before = static_cast<unsigned>(count_);
    uint64_t word = word_;
    uint64_t cells = wordCells_;
    size_t taken = 0;
    for (; taken + 1 < text.size(); taken += 2) {
        const unsigned first = rle_pairs::codes[static_cast<unsigned char>(text[taken])];
        const unsigned second = rle_pairs::codes[static_cast<unsigned char>(text[taken + 1])];
        const rle_pairs::Step step = rle_pairs::steps[rle_pairs::indexOf(before, first, second)];
        word |= uint64_t{step.bits} << cells;
        if (cells + step.length >= 64) [[unlikely]] {
            if (step.length == rle_pairs::unhandled) break;
            addWord(word, 64);
            word = step.bits >> (64 - cells);
            cells -= 64;
        }
        cells += step.length;
        before = second;
    }
    count_ = rle_pairs::isCount(before) ? before : 0;
    word_ = word;
    wordCells_ = cells;
    return taken;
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
        flushWord();
        wordColumn_ = 0;
        row_ += takeCount();
        if (row_ >= maxListedSpan) reading_.fail("the pattern is too tall: the limit for RLE is 10^18 rows");
        reading_.report(rest);
    } else if (!isSpace(symbol)) {
        addLetter(symbol, rest);
    }
}

void RleCells::addLetter(char letter, std::string_view& rest) {
    const auto isStateLetter = [](char c) { return c >= 'A' && c <= 'X'; };
    if (reading_.rule().states == 2 && (letter == 'B' || letter == 'O')) {
        // Either the file was typed in capitals, or these are states 2 and 15. Other state letters settle it.
        sawCapital_ = true;
        addRun(sawStateLetter_ ? letter - 'A' + 1 : letter == 'O');
    } else if (letter == '.' || isStateLetter(letter)) {
        sawStateLetter_ = true;
        if (sawCapital_) reading_.checkState(2);
        addRun(letter == '.' ? 0 : letter - 'A' + 1);
    } else if (letter < 'p' || letter > 'y') {
        skipStray(letter);
    } else if (!rest.empty() && isStateLetter(rest[0])) {
        addRun(24 * (letter - 'p' + 1) + rest[0] - 'A' + 1);
        rest.remove_prefix(1);
    } else {
        addRun(1);
    }
}

void RleCells::addRun(int64_t state) {
    reading_.checkState(state);
    const int64_t length = takeCount();
    if (column() + length > maxListedSpan) reading_.fail("the pattern is too wide: the limit for RLE is 10^18 columns");
    if (state <= 1 && length < 64) {
        const uint64_t bits = (static_cast<uint64_t>(state) << length) - state;
        word_ |= bits << wordCells_;
        if (wordCells_ + length >= 64) addWord(std::exchange(word_, bits >> (64 - wordCells_)), 64);
        wordCells_ = (wordCells_ + length) % 64;
        return;
    }
    flushWord();
    const int64_t kept = std::min(length, gridWidth_ - wordColumn_);
    if (state > 0 && kept > 0 && row_ < gridHeight_)
        builder_.addRun({wordColumn_, row_}, kept, static_cast<State>(state));
    wordColumn_ += length;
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

void RleCells::addWord(uint64_t word, uint64_t cells) {
    const int64_t room = std::max<int64_t>(gridWidth_ - wordColumn_, 0);
    if (room < 64) word &= (uint64_t{1} << room) - 1;
    if (word != 0 && row_ < gridHeight_) builder_.addBits({wordColumn_, row_}, word);
    wordColumn_ += static_cast<int64_t>(cells);
}

void RleCells::flushWord() {
    addWord(std::exchange(word_, 0), std::exchange(wordCells_, 0));
}

Pattern RleCells::build() {
    flushWord();
    return builder_.build();
}

}  // namespace lifescope
