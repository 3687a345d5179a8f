#pragma once

#include "core/rule.hpp"

namespace lifescope::ui {

// What each control of the rule editor does to a rule.

enum class Fate { Birth, Survival };
enum class Coverage { None, Some, All };

int neighboursIn(Neighbourhood neighbourhood);

/// Masks over Transitions: every arrangement of a count, and those of one Hensel letter.
Transitions countMask(Fate fate, int count, Neighbourhood neighbourhood);
Transitions letterMask(Fate fate, int count, char letter);

Coverage coverageOf(const Rule& rule, const Transitions& mask);
/// Turns the arrangements off if they are all on, and otherwise on.
Rule toggled(Rule rule, const Transitions& mask);

/// Keeps each count that is at least half on, and that the new neighbourhood can reach.
Rule withNeighbourhood(Rule rule, Neighbourhood neighbourhood);
/// Above two, the extra states are a Generations rule's.
Rule withStates(Rule rule, int states);
Rule withHistory(Rule rule, bool history);

/// A grid without shifts. A sphere is made square.
Grid gridOf(GridShape shape, int64_t width, int64_t height);

}  // namespace lifescope::ui
