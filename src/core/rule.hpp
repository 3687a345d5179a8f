#pragma once

#include <bitset>
#include <optional>

#include "core/block.hpp"
#include "core/grid.hpp"

namespace lifescope {

/// Which of the nine cells around and at a place are live. From the highest bit: NW N NE W centre E SW S SE.
using Arrangement = unsigned;
inline constexpr Arrangement centreBit = 0b000'010'000;
inline constexpr Arrangement arrangementCount = 512;

constexpr Arrangement arrangementBit(int dx, int dy) {
    return 1U << (4 - 3 * dy - dx);
}

/// Whether the centre is live in the next generation, for each arrangement.
using Transitions = std::bitset<arrangementCount>;

/// Each value is the arrangement of the cells that count.
enum class Neighbourhood : Arrangement { Moore = 0b111'101'111, Hexagonal = 0b110'101'011, VonNeumann = 0b010'101'010 };

/// Bit n of each mask says whether n live neighbours give a birth, or a survival.
struct NeighbourCounts {
    uint16_t birth = 0, survival = 0;

    bool operator==(const NeighbourCounts&) const = default;
};

inline constexpr NeighbourCounts conwayCounts{.birth = 1U << 3, .survival = 1U << 2 | 1U << 3};

Transitions transitionsFor(NeighbourCounts counts, Neighbourhood neighbourhood = Neighbourhood::Moore);
/// The inverse, for transitions that depend on nothing but the number of live neighbours.
std::optional<NeighbourCounts> countsOf(const Transitions& transitions, Neighbourhood neighbourhood);

enum class RuleFamily { TwoState, Generations, History };

/// What a rule does, whatever notation it came in. The default is Conway's Life.
struct Rule {
    static constexpr int historyStates = 7;
    static constexpr State historyWall = 6;

    Transitions transitions = transitionsFor(conwayCounts);  ///< The true rule, B0 included.
    Neighbourhood neighbourhood = Neighbourhood::Moore;
    RuleFamily family = RuleFamily::TwoState;
    int states = 2;
    Grid grid;

    bool hasB0() const { return transitions[0]; }
    /// What the stored cells follow on leaving an even or odd generation. Under B0 they are the cells that differ
    /// from the background, so an empty arrangement never gives a birth here.
    Transitions storedTransitions(bool oddGeneration) const;

    /// Whether a cell in this state counts as a live neighbour.
    bool isLive(State state) const { return family == RuleFamily::History ? state % 2 == 1 : state == 1; }
    /// The next state, given what the transitions say of the cell, and whether a History wall is among its neighbours.
    State nextState(State state, bool liveNext, bool besideWall) const;
    /// The state that a cell from a world under `previous` takes when the rule changes to this one.
    State adopt(State state, const Rule& previous) const;

    bool operator==(const Rule&) const = default;
};

}  // namespace lifescope
