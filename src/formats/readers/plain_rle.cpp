#include "formats/readers/plain_rle.hpp"

#include "core/text.hpp"

namespace lifescope {
namespace {

constexpr uint16_t notACell = UINT16_MAX;

/// Takes dead and live runs by turns, moving `cursor`, and returns the first item that is left. It calls nothing, so
/// that all of it fits in registers.
[[gnu::noinline]] const RleItem* addPairs(const RleItem* item, const RleItem* last, const RleLayout& layout,
                                          Cell& cursor, int64_t width, PatternBuilder& builder) {
    const PatternBuilder::Row row(builder, cursor.y);
    const uint8_t dead = layout.dead, live = layout.live;
    int64_t x = cursor.x + row.offset();
    width += row.offset();
    for (; item < last && letterOf(item[0]) == dead && letterOf(item[1]) == live; item += 2) {
        const int64_t first = x + countOf(item[0]), length = countOf(item[1]);
        if (first + length > width || !row.tryRun(first, length)) break;
        x = first + length;
    }
    cursor.x = x - row.offset();
    return item;
}

bool isLineBreak(char character) {
    return character == '\n' || character == '\r';
}

/// For up to mostCharsSplitAtOnce characters, the last not a CR. A narrow sum is one that compilers vectorise.
Passage passageOf(std::string_view text) {
    uint16_t lines = text.ends_with('\n');
    for (size_t at = 1; at < text.size(); ++at) {
        const char before = text[at - 1], here = text[at];
        lines += (before == '\n') | ((before == '\r') & (here != '\n'));
    }
    const auto lastBreak = lines > 0 ? std::find_if(text.rbegin(), text.rend(), isLineBreak) : text.rend();
    return {text.data() + text.size(), text.data() + (text.rend() - lastBreak), lines};
}

/// Items do not show what stood between them, and a prefix belongs to a letter only if nothing did.
bool everyPrefixHasItsLetter(std::string_view text) {
    uint8_t alone = 0;
    for (size_t at = 1; at < text.size(); ++at) {
        const bool follows = isStatePrefix(text[at - 1]), completes = isStateLetter(text[at]);
        alone |= follows && !completes;
    }
    return alone == 0;
}

bool needsNextCharacter(char character) {
    return isDigit(character) || character == '\r' || isStatePrefix(character);
}

}  // namespace

PlainRle::PlainRle(PatternBuilder& builder, const RleLayout& layout) : builder_(&builder), layout_(layout) {
    stateOf_.fill(notACell);
    stateOf_['b'] = stateOf_[layout.dead] = 0;
    stateOf_['o'] = stateOf_[layout.live] = 1;
    // With two states, what a capital means depends on the letters before it.
    if (layout.states == 2) return;
    stateOf_['.'] = 0;
    for (int state = 1; state < layout.states && 'A' + state - 1 <= 'X'; ++state) stateOf_['A' + state - 1] = state;
}

Passage PlainRle::read(std::string_view text, Cell& cursor) const {
    Passage passage = Passage::before(text);
    // Slices start short, so that little is split in vain where little is plain.
    for (size_t length = 64;; length = std::min(4 * length, mostCharsSplitAtOnce)) {
        std::string_view slice = text.substr(passage.end - text.data(), length);
        while (!slice.empty() && needsNextCharacter(slice.back())) slice.remove_suffix(1);
        if (slice.empty()) return passage;
        RleItemBuffer buffer;
        const std::span items = splitIntoItems(slice, buffer);
        const size_t added = add(items, slice, cursor);
        passage.extend(passageOf(added == items.size() ? slice : slice.substr(0, lengthOfItems(slice, added))));
        if (added < items.size()) return passage;
    }
}

size_t PlainRle::add(std::span<const RleItem> items, std::string_view text, Cell& cursor) const {
    const Cell limit = layout_.limit;
    const bool twoStates = layout_.states == 2;
    const bool takesPrefixes = layout_.states > stateOfLetters('p', 'A') && everyPrefixHasItsLetter(text);
    const RleItem* item = items.data();
    for (const RleItem* end = item + items.size(); item != end; ++item) {
        const int64_t width = cursor.y < limit.y ? limit.x : 0;
        if (twoStates && letterOf(*item) == layout_.dead) {
            item = addPairs(item, end - 1, layout_, cursor, width, *builder_);
            if (item == end) break;
        }
        uint8_t letter = letterOf(*item);
        int64_t count = countOf(*item);
        if (letter == longCountMark) [[unlikely]] {
            const std::optional<int64_t> longCount = countBefore(text, count);
            if (!longCount) break;
            letter = text[count];
            count = *longCount;
        }
        const bool prefixed = takesPrefixes && isStatePrefix(letter);
        const int state = prefixed ? stateOfLetters(letter, letterOf(item[1])) : stateOf_[letter];
        if (state < layout_.states && cursor.x + count <= width) {
            builder_->addRun(cursor, count, state);
            cursor.x += count;
            item += prefixed;
        } else if (letter == '$' && cursor.y + count < limit.y) {
            cursor = {0, cursor.y + count};
            builder_->startRow(cursor.y);
        } else {
            break;
        }
    }
    return item - items.data();
}

}  // namespace lifescope
