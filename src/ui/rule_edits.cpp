#include "ui/rule_edits.hpp"

#include <algorithm>
#include <bit>

#include "core/hensel.hpp"

namespace lifescope::ui {

int neighboursIn(Neighbourhood neighbourhood) {
    return std::popcount(static_cast<Arrangement>(neighbourhood));
}

Transitions countMask(Fate fate, int count, Neighbourhood neighbourhood) {
    NeighbourCounts counts;
    (fate == Fate::Birth ? counts.birth : counts.survival) = static_cast<uint16_t>(1U << count);
    return transitionsFor(counts, neighbourhood);
}

Transitions letterMask(Fate fate, int count, char letter) {
    return symmetricArrangements(henselArrangement(count, letter) | (fate == Fate::Survival ? centreBit : 0));
}

Coverage coverageOf(const Rule& rule, const Transitions& mask) {
    const Transitions on = rule.transitions & mask;
    if (on.none()) return Coverage::None;
    return on == mask ? Coverage::All : Coverage::Some;
}

Rule toggled(Rule rule, const Transitions& mask) {
    rule.transitions = coverageOf(rule, mask) == Coverage::All ? rule.transitions & ~mask : rule.transitions | mask;
    return rule;
}

Rule withNeighbourhood(Rule rule, Neighbourhood neighbourhood) {
    if (neighbourhood == rule.neighbourhood) return rule;
    Transitions kept;
    for (const Fate fate : {Fate::Birth, Fate::Survival}) {
        for (int count = 0; count <= neighboursIn(rule.neighbourhood); ++count) {
            const Transitions mask = countMask(fate, count, rule.neighbourhood);
            if (2 * (rule.transitions & mask).count() >= mask.count()) kept |= countMask(fate, count, neighbourhood);
        }
    }
    rule.transitions = kept;
    rule.neighbourhood = neighbourhood;
    return rule;
}

Rule withStates(Rule rule, int states) {
    rule.family = states > 2 ? RuleFamily::Generations : RuleFamily::TwoState;
    rule.states = states;
    return rule;
}

Rule withHistory(Rule rule, bool history) {
    rule.family = history ? RuleFamily::History : RuleFamily::TwoState;
    rule.states = history ? Rule::historyStates : 2;
    return rule;
}

Grid gridOf(GridShape shape, int64_t width, int64_t height) {
    if (shape == GridShape::Sphere) width = height = std::max(width, height);
    return {.shape = shape, .width = width, .height = height, .twistsTopAndBottom = shape == GridShape::KleinBottle};
}

}  // namespace lifescope::ui
