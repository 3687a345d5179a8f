#include "formats/readers/plain_rle.hpp"

#include <bit>
#include <cstring>

namespace lifescope {
namespace {

constexpr size_t chunkChars = 64, longestPlainCount = PlainRle::lookBehind;
constexpr State notACell = 255;
constexpr uint64_t eachByte = 0x0101'0101'0101'0101;

/// The first character is the lowest byte.
uint64_t eightChars(const char* text) {
    uint64_t chars = 0;
    std::memcpy(&chars, text, sizeof chars);
    return std::endian::native == std::endian::little ? chars : __builtin_bswap64(chars);
}

/// A bit for each character of a chunk that is a digit.
uint64_t digitsOf(const char* chunk) {
    constexpr uint64_t topBits = eachByte * 0x80, gatherTopBits = 0x0002'0408'1020'4081;
    uint64_t digits = 0;
    for (size_t at = 0; at < chunkChars; at += 8) {
        const uint64_t values = eightChars(chunk + at) ^ eachByte * '0';
        const uint64_t aboveNine = ((values & ~topBits) + eachByte * (0x80 - 10)) | values;
        digits |= (~aboveNine & topBits) * gatherTopBits >> 56 << at;
    }
    return digits;
}

/// The count in the `digits` characters before a letter. How many they are is anyone's guess, so all eight places are
/// added up at once: in pairs, in fours, and then together.
int64_t longCount(const char* letter, size_t digits) {
    static constexpr auto valueBits = [] {
        std::array<uint64_t, longestPlainCount + 1> masks{};
        for (size_t count = 1; count < masks.size(); ++count) masks[count] = eachByte * 0x0F << 8 * (8 - count);
        return masks;
    }();
    uint64_t values = eightChars(letter - 8) & valueBits[digits];
    values = values * (10 << 8 | 1) >> 8 & 0x00FF'00FF'00FF'00FF;
    values = values * (100 << 16 | 1) >> 16 & 0x0000'FFFF'0000'FFFF;
    values = values * (uint64_t{10'000} << 32 | 1) >> 32;
    return static_cast<int64_t>(values + (values == 0 ? 1 : 0));
}

/// The same where no count has two digits, as in most of a soup.
int64_t shortCount(const char* letter, size_t /*digits*/) {
    static constexpr auto counts = [] {
        std::array<uint8_t, 256> byCharacter{};
        byCharacter.fill(1);
        for (uint8_t count = 2; count <= 9; ++count) byCharacter['0' + count] = count;
        return byCharacter;
    }();
    return counts[static_cast<unsigned char>(letter[-1])];
}

bool holdsOverlongCount(uint64_t digits) {
    uint64_t ends = digits;
    for (size_t length = 1; length < longestPlainCount; length *= 2) ends &= ends << length;
    return (ends & ends << 1) != 0;
}

/// Takes dead and live runs by turns, moving `item` and `column`, and returns the letters that are left. It calls
/// nothing, so that all of it fits in registers.
template <auto CountOf>
[[gnu::noinline]] uint64_t readPairs(const char* chunk, uint64_t letters, const char*& item, int64_t& column,
                                     int64_t width, PatternBuilder::Row row) {
    const char* next = item;
    int64_t x = column;
    for (uint64_t later = 0; (later = letters & (letters - 1)) != 0; letters = later & (later - 1)) {
        const char* dead = chunk + static_cast<unsigned>(std::countr_zero(letters));
        const char* live = chunk + static_cast<unsigned>(std::countr_zero(later));
        if (*dead != 'b' || *live != 'o') break;
        const int64_t first = x + CountOf(dead, dead - next);
        const int64_t length = CountOf(live, live - dead - 1);
        if (first + length > width || !row.tryRun(first, length)) break;
        x = first + length;
        next = live + 1;
    }
    item = next;
    column = x;
    return letters;
}

}  // namespace

PlainRle::PlainRle(PatternBuilder& builder, const RleLayout& layout)
    : builder_(builder), limit_(layout.limit), twoStates_(layout.states == 2) {
    stateOf_.fill(notACell);
    stateOf_['b'] = 0;
    stateOf_['o'] = 1;
    // With two states, capitals need care. So does X, which may begin a header.
    if (twoStates_) return;
    stateOf_['.'] = 0;
    for (int state = 1; state < layout.states && 'A' + state - 1 < 'X'; ++state) stateOf_['A' + state - 1] = state;
}

Passage PlainRle::read(std::string_view text, size_t length, Cell& cursor) const {
    Passage passage = Passage::before(text);
    // One character more than a chunk, to see what follows a carriage return.
    for (size_t done = 0; text.size() - done > chunkChars; done = passage.end - text.data()) {
        const char* chunk = passage.end;
        const uint64_t digits = digitsOf(chunk);
        const uint64_t letters =
            length - done < chunkChars ? ~digits & ((uint64_t{1} << (length - done)) - 1) : ~digits;
        // What stands before the first chunk could pass for a count.
        const bool plain = (digits & digits << 1) == 0 && done > 0
                               ? readChunk<shortCount>(chunk, letters, cursor, passage)
                               : !holdsOverlongCount(digits) && readChunk<longCount>(chunk, letters, cursor, passage);
        if (!plain || letters == 0) break;
    }
    return passage;
}

/// Returns false at an item that is not plain. Digits at the end of the chunk are left for the next.
template <auto CountOf>
bool PlainRle::readChunk(const char* chunk, uint64_t letters, Cell& cursor, Passage& passage) const {
    for (; letters != 0; letters &= letters - 1) {
        const int64_t width = cursor.y < limit_.y ? limit_.x : 0;
        if (twoStates_ && chunk[std::countr_zero(letters)] == 'b') {
            letters = readPairs<CountOf>(chunk, letters, passage.end, cursor.x, width, {builder_, cursor.y});
            if (letters == 0) break;
        }
        const char* letter = chunk + std::countr_zero(letters);
        const bool counted = letter != passage.end;
        const int64_t count = CountOf(letter, letter - passage.end);
        if (const int state = stateOf_[static_cast<unsigned char>(*letter)]; state != notACell) {
            if (cursor.x + count > width) return false;
            builder_.addRun(cursor, count, state);
            cursor.x += count;
        } else if (*letter == '\n' && !counted) {
            ++passage.lineFeeds;
            passage.lastLine = letter + 1;
        } else if (*letter == '$' && cursor.y + count < limit_.y) {
            cursor = {0, cursor.y + count};
            builder_.startRow(cursor.y);
        } else if (*letter != '\r' || counted || letter[1] != '\n') {
            return false;
        }
        passage.end = letter + 1;
    }
    return true;
}

}  // namespace lifescope
