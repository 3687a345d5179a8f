#include "core/rule_random.hpp"

#include <array>

#include "core/hensel.hpp"
#include "core/notation/conditions.hpp"

namespace lifescope {
namespace {

/// The arrangements that one mutation flips together, so that the rule keeps its notation.
Transitions mutationMask(const Rule& rule, Random& random) {
    const Condition condition = random.chance(0.5) ? Condition::Birth : Condition::Survival;
    const int neighbours = neighbourCount(rule.neighbourhood);
    const int count = random.between(0, neighbours);
    if (countsOf(rule.transitions, rule.neighbourhood)) {
        return arrangementsWithCount(count, condition, rule.neighbourhood);
    }
    if (rule.neighbourhood == Neighbourhood::Moore && isIsotropic(rule.transitions)) {
        const std::string_view letters = henselLetters(count);
        if (letters.empty()) return arrangementsWithCount(count, condition, rule.neighbourhood);
        return arrangementsWithLetter(count, letters[random.next() % letters.size()], condition);
    }
    const Arrangement seen = static_cast<Arrangement>(rule.neighbourhood) | centreBit;
    const Arrangement chosen = random.next() & seen;
    Transitions mask;
    for (Arrangement cells = 0; cells < arrangementCount; ++cells) mask[cells] = (cells & seen) == chosen;
    return mask;
}

uint16_t randomCounts(Random& random, const std::array<double, 9>& chances) {
    uint16_t counts = 0;
    for (size_t count = 0; count < chances.size(); ++count) counts |= random.chance(chances[count]) << count;
    return counts;
}

}  // namespace

Rule mutatedRule(const Rule& rule, Random& random) {
    while (true) {
        const Transitions mask = mutationMask(rule, random);
        // Under B0, the last arrangement decides what the background does.
        if (mask[0] || (rule.hasB0() && mask[arrangementCount - 1])) continue;
        Rule mutated = rule;
        mutated.transitions ^= mask;
        return mutated;
    }
}

Rule randomRule(Random& random, const Grid& grid) {
    Rule rule{.grid = grid};
    NeighbourCounts counts;
    if (random.chance(0.3)) {
        // Resting cells hold back the explosions that a birth on two neighbours would bring.
        rule.family = RuleFamily::Generations;
        rule.states = random.between(3, 12);
        counts = {randomCounts(random, {0, 0, 1, 0.25, 0.3, 0.4, 0.4, 0.4, 0.4}),
                  randomCounts(random, {0.2, 0.15, 0.2, 0.6, 0.6, 0.6, 0.4, 0.4, 0.4})};
    } else {
        counts = {randomCounts(random, {0, 0, 0, 1, 0.1, 0.3, 0.5, 0.5, 0.5}),
                  randomCounts(random, {0.2, 0.25, 0.7, 0.6, 0.35, 0.35, 0.4, 0.4, 0.5})};
    }
    rule.transitions = transitionsFor(counts);
    return rule;
}

}  // namespace lifescope
