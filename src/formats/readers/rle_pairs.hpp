#pragma once

#include <array>
#include <cstdint>

/// Tables that decode two characters of RLE at a time. In a soup, whether the next character is a digit, `b` or
/// `o` is a coin toss, and branching on it would cost more than all the rest of loading.
namespace lifescope::rle_pairs {

/// A character's code. The digits 1 to 9 stand for themselves.
inline constexpr unsigned dead = 0, live = 10, other = 11, codeCount = 12;

constexpr bool isCount(unsigned code) {
    return code > dead && code < live;
}

inline constexpr auto codes = [] {
    std::array<uint8_t, 256> table{};
    table.fill(other);
    for (uint8_t digit = 1; digit <= 9; ++digit) table['0' + digit] = digit;
    table['b'] = dead;
    table['o'] = live;
    return table;
}();

/// The cells that two characters add, as the low `length` bits of `bits`.
struct Step {
    uint16_t bits, length;
};

/// The length of a step that holds another character, or a count of two digits.
inline constexpr uint16_t unhandled = 64;

constexpr Step stepFor(unsigned before, unsigned first, unsigned second) {
    Step step{0, 0};
    for (const unsigned code : {first, second}) {
        if (code == other || (isCount(code) && isCount(before))) return {0, unhandled};
        const unsigned run = isCount(code) ? 0 : isCount(before) ? before : 1;
        if (code == live) step.bits |= ((1U << run) - 1) << step.length;
        step.length += run;
        before = code;
    }
    return step;
}

/// By the codes of the character before the pair, which may be its count, and of the pair.
constexpr unsigned indexOf(unsigned before, unsigned first, unsigned second) {
    return (before * codeCount + first) * codeCount + second;
}

inline constexpr auto steps = [] {
    std::array<Step, codeCount * codeCount * codeCount> table{};
    for (unsigned i = 0; i < table.size(); ++i) {
        table[i] = stepFor(i / codeCount / codeCount, i / codeCount % codeCount, i % codeCount);
    }
    return table;
}();

}  // namespace lifescope::rle_pairs
