#include "formats/readers/plain_rle.hpp"

#include "core/text.hpp"

namespace lifescope {
namespace {

constexpr State notACell = 255;

/// Takes dead and live runs by turns, moving `cursor`, and returns the first item that is left. It calls nothing, so
/// that all of it fits in registers.
[[gnu::noinline]] const RleItem* addPairs(const RleItem* item, const RleItem* last, Cell& cursor, int64_t width,
                                          PatternBuilder& builder) {
    const PatternBuilder::Row row(builder, cursor.y);
    int64_t x = cursor.x + row.offset();
    width += row.offset();
    for (; item < last && letterOf(item[0]) == 'b' && letterOf(item[1]) == 'o'; item += 2) {
        const int64_t first = x + countOf(item[0]), length = countOf(item[1]);
        if (first + length > width || !row.tryRun(first, length)) break;
        x = first + length;
    }
    cursor.x = x - row.offset();
    return item;
}

/// For up to mostCharsSplitAtOnce characters. A narrow sum is one that compilers vectorise.
Passage passageOf(std::string_view text) {
    uint16_t lineFeeds = 0;
    for (const char character : text) lineFeeds += character == '\n' ? 1 : 0;
    return {text.data() + text.size(), text.data() + (lineFeeds > 0 ? text.rfind('\n') + 1 : 0), lineFeeds};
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

Passage PlainRle::read(std::string_view text, Cell& cursor) const {
    Passage passage = Passage::before(text);
    // Slices start short, so that little is split in vain where little is plain.
    for (size_t length = 64;; length = std::min(4 * length, mostCharsSplitAtOnce)) {
        std::string_view slice = text.substr(passage.end - text.data(), length);
        while (!slice.empty() && (isDigit(slice.back()) || slice.back() == '\r')) slice.remove_suffix(1);
        if (slice.empty()) return passage;
        RleItemBuffer buffer;
        const std::span items = splitIntoItems(slice, buffer);
        const size_t added = add(items, slice, cursor);
        passage.extend(passageOf(added == items.size() ? slice : slice.substr(0, lengthOfItems(slice, added))));
        if (added < items.size()) return passage;
    }
}

size_t PlainRle::add(std::span<const RleItem> items, std::string_view text, Cell& cursor) const {
    const RleItem* item = items.data();
    for (const RleItem* end = item + items.size(); item != end; ++item) {
        const int64_t width = cursor.y < limit_.y ? limit_.x : 0;
        if (twoStates_ && letterOf(*item) == 'b') {
            item = addPairs(item, end - 1, cursor, width, builder_);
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
        if (const State state = stateOf_[letter]; state != notACell && cursor.x + count <= width) {
            builder_.addRun(cursor, count, state);
            cursor.x += count;
        } else if (letter == '$' && cursor.y + count < limit_.y) {
            cursor = {0, cursor.y + count};
            builder_.startRow(cursor.y);
        } else {
            break;
        }
    }
    return item - items.data();
}

}  // namespace lifescope
