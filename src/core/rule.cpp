#include "core/rule.hpp"

#include <bit>

namespace lifescope {

Transitions transitionsFor(NeighbourCounts counts, Neighbourhood neighbourhood) {
    Transitions transitions;
    for (Arrangement cells = 0; cells < arrangementCount; ++cells) {
        const int neighbours = std::popcount(cells & static_cast<Arrangement>(neighbourhood));
        transitions[cells] = ((cells & centreBit ? counts.survival : counts.birth) >> neighbours & 1) != 0;
    }
    return transitions;
}

std::optional<NeighbourCounts> countsOf(const Transitions& transitions, Neighbourhood neighbourhood) {
    NeighbourCounts counts;
    for (Arrangement cells = 0; cells < arrangementCount; ++cells) {
        const int neighbours = std::popcount(cells & static_cast<Arrangement>(neighbourhood));
        if (transitions[cells]) (cells & centreBit ? counts.survival : counts.birth) |= 1U << neighbours;
    }
    if (transitionsFor(counts, neighbourhood) != transitions) return std::nullopt;
    return counts;
}

Transitions Rule::storedTransitions(bool oddGeneration) const {
    constexpr Arrangement allLive = arrangementCount - 1;
    if (!hasB0()) return transitions;
    const bool backgroundStaysOn = transitions[allLive];
    const bool backgroundOnNow = backgroundStaysOn || oddGeneration;
    const bool backgroundOnNext = backgroundStaysOn || !oddGeneration;
    Transitions stored;
    for (Arrangement cells = 0; cells < arrangementCount; ++cells) {
        stored[cells] = transitions[backgroundOnNow ? cells ^ allLive : cells] != backgroundOnNext;
    }
    return stored;
}

State Rule::nextState(State state, bool liveNext, bool besideWall) const {
    if (family != RuleFamily::History) {
        if (state <= 1 && liveNext) return 1;
        return state == 0 ? 0 : (state + 1) % states;
    }
    constexpr State born[historyStates] = {1, 1, 1, 3, 3, 5, historyWall};
    constexpr State dead[historyStates] = {0, 2, 2, 4, 4, 4, historyWall};
    return liveNext && !(besideWall && isLive(state)) ? born[state] : dead[state];
}

State Rule::adopt(State state, const Rule& previous) const {
    if (family == previous.family && state < states) return state;
    return previous.isLive(state) ? 1 : 0;
}

}  // namespace lifescope
