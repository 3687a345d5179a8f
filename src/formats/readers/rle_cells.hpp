#pragma once

#include "formats/readers/plain_rle.hpp"
#include "formats/readers/reading.hpp"

namespace lifescope {

/// Turns the lines of RLE data into cells.
class RleCells {
public:
    /// Column 0 of row 0 lands on `origin`. Data past the sides of the rule's grid is dropped.
    RleCells(Reading& reading, const Point& origin);

    /// Returns false once the closing `!` has been read.
    bool addLine(std::string_view line);
    /// Goes on past the current line for as long as the text is plain. Returns where it stopped, which is in the
    /// next line, or null if there is none.
    const char* addPlainLines();

    int64_t rows() const { return cursor_.y + (cursor_.x > 0); }
    Pattern build();

private:
    Passage addPlain(std::string_view text);
    Passage addInParallel(std::string_view text, int threads);
    void addItem(std::string_view& rest);
    void addLetter(char letter, std::string_view& rest);
    void expectLetters(uint8_t dead, uint8_t live);
    void addRun(int64_t state);
    void skipStray(char character);
    int64_t takeCount();

    Reading& reading_;
    RleLayout layout_;
    PatternBuilder builder_{layout_.origin};
    PlainRle plain_{builder_, layout_};
    std::optional<std::vector<Pattern>> readInParallel_;  ///< That is tried only once.

    Cell cursor_;
    uint64_t count_ = 0;  ///< The digits read so far. It carries over a line break.

    bool warnedOfStray_ = false;
    int strayLettersInLine_ = 0;
};

}  // namespace lifescope
