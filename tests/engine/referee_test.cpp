#include "engine/auto/referee.hpp"

#include <doctest/doctest.h>

#include <functional>
#include <utility>

using namespace lifescope;

namespace {

struct Contest {
    double tileSeconds = 0, hashLifeSeconds = 0;
    int titleChanges = 0;
    EngineKind champion = EngineKind::Tiles;
};

/// Plays a minute of a watched run between engines whose rates are given functions of the time.
Contest playContest(EngineKind first, const std::function<double(EngineKind, double)>& rateAt) {
    Referee referee(first, 1000, true);
    Contest contest{.champion = first};
    for (double now = 0; now < 60;) {
        const EngineKind runner = referee.runner();
        const double seconds = std::min(referee.sliceSeconds(), 0.016);
        now += seconds;
        (runner == EngineKind::Tiles ? contest.tileSeconds : contest.hashLifeSeconds) += seconds;
        referee.record(seconds, rateAt(runner, now) * seconds, 1024);
        if (referee.runner() != runner) referee.recordHandover(0.001, 1000);
        if (std::exchange(contest.champion, referee.champion()) != referee.champion()) ++contest.titleChanges;
    }
    return contest;
}

}  // namespace

TEST_CASE("the faster engine takes the title once, and gets most of the time") {
    const Contest chaos = playContest(EngineKind::HashLife,
                                      [](EngineKind kind, double) { return kind == EngineKind::Tiles ? 1e4 : 500; });
    CHECK(chaos.champion == EngineKind::Tiles);
    CHECK(chaos.titleChanges == 1);
    CHECK(chaos.tileSeconds > 50);

    const Contest order =
        playContest(EngineKind::Tiles, [](EngineKind kind, double) { return kind == EngineKind::Tiles ? 1e4 : 1e6; });
    CHECK(order.titleChanges == 1);
    CHECK(order.hashLifeSeconds > 59);
}

TEST_CASE("engines that are about level do not flap") {
    const Contest level = playContest(EngineKind::Tiles, [](EngineKind kind, double now) {
        return (kind == EngineKind::Tiles) == (static_cast<int>(now * 7) % 2 == 0) ? 1100.0 : 900.0;
    });
    CHECK(level.titleChanges == 0);
}

TEST_CASE("the title follows a world that settles and is stirred up again") {
    const Contest contest = playContest(EngineKind::Tiles, [](EngineKind kind, double now) {
        return kind == EngineKind::Tiles ? 1e4 : now > 10 && now < 35 ? 1e7 : 500;
    });
    CHECK(contest.titleChanges == 2);
    CHECK(contest.champion == EngineKind::Tiles);
}
