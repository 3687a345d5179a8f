#pragma once

#include "core/pattern_builder.hpp"
#include "formats/readers/reading.hpp"

namespace lifescope {

/// Turns the lines of RLE data into cells.
class RleCells {
public:
    /// Column 0 of row 0 lands on `origin`. Data past the sides of the rule's grid is dropped.
    RleCells(Reading& reading, const Point& origin);

    /// Returns false once the closing `!` has been read.
    bool addLine(std::string_view line);

    int64_t rows() const { return row_ + (column() > 0); }
    Pattern build();

private:
    size_t addShortRuns(std::string_view text);
    void addItem(std::string_view& rest);
    void addLetter(char letter, std::string_view& rest);
    void addRun(int64_t state);
    void skipStray(char character);
    int64_t takeCount();
    void addWord(uint64_t word, uint64_t cells);
    void flushWord();
    int64_t column() const { return wordColumn_ + static_cast<int64_t>(wordCells_); }

    Reading& reading_;
    PatternBuilder builder_;
    int64_t gridWidth_, gridHeight_;

    int64_t row_ = 0;
    uint64_t count_ = 0;  ///< The digits read so far. It carries over a line break.
    /// Cells in state 1 gather in a word, which starts at wordColumn_ and has wordCells_ bits used.
    uint64_t word_ = 0, wordCells_ = 0;
    int64_t wordColumn_ = 0;

    bool sawStateLetter_ = false, sawCapital_ = false, warnedOfStray_ = false;
    int strayLettersInLine_ = 0;
};

}  // namespace lifescope
