#include "engine/tiles/sprint.hpp"
#include "core/rule_text.hpp"
#include "core/soup.hpp"
#include "engine/tiles/tile_cells.hpp"
#include "engine/tiles/tile_stepper.hpp"
#include "scenarios.hpp"

using namespace lifescope;

namespace {

/// Sprints whatever the size of the world, and then takes single steps, which need the sprints' wakes to be right.
Pattern afterSprints(const World& start, std::initializer_list<int> sprints, int singleSteps, int threads) {
    TileStore store(start.rule, size_t{1} << 30);
    store.parity = start.generation.bit(0) ? 1 : 0;
    paintTiles(store, tileOrigin, start.cells);
    WorkerPool workers(threads);
    for (const int generations : sprints) {
        store.deliverWakes();
        REQUIRE(prepareSprint(store));
        sprint(store, TileRule(store), generations, workers, threads);
    }
    TileStepper stepper(store, workers);
    for (int step = 0; step < singleSteps; ++step) {
        if (stepper.step(store, 1, {}).asleep) store.parity ^= 1;
    }
    return patternOfTiles(store, tileOrigin, store.allTiles());
}

Rule randomRuleWithoutSeams(Random& random) {
    Rule rule = randomAnyRule(random);
    if (rule.grid.shape != GridShape::Plane) rule.grid = {};
    return rule;
}

/// One generation a call leaves no room for a sprint.
World steppedSingly(const World& start, int generations) {
    const auto engine = engineWith(EngineKind::Tiles, start);
    for (int step = 0; step < generations; ++step) engine->advance(1);
    return engine->snapshot();
}

}  // namespace

TEST_CASE("sprints give the set engine's cells where four districts meet") {
    Random random(21);
    for (int round = 0; round < 16; ++round) {
        CAPTURE(round);
        const World start = randomWorld(random, randomRuleWithoutSeams(random), 20);
        const int first = random.between(1, 16);
        CHECK(afterSprints(start, {first, 2}, 3, 1 + round % 3) == advanced(EngineKind::Set, start, first + 5).cells);
    }
}

TEST_CASE("sprints through busy and quiet parts match single steps, on every instruction set") {
    Random random(22);
    forEachInstructionSet([&] {
        for (int round = 0; round < 9; ++round) {
            CAPTURE(round);
            const Rule rule = round == 0 ? Rule() : randomRuleWithoutSeams(random);
            // A strip long enough to fill a square's width, and beside it a little to keep a quiet one awake.
            const Rect busy{random.between(-700, -300), random.between(-200, 0), 800, 330};
            Pattern cells = makeSoup(busy, 0.4, round).overlaid(makeSoup({1000, -520, 30, 30}, 0.4, round));
            if (rule.grid.bounded()) cells = cells.cropped(rule.grid.area());
            const World start{cells, rule, round};
            const int first = random.between(2, 24);
            CHECK(afterSprints(start, {first, 3}, 3, 1 + round % 4) == steppedSingly(start, first + 6).cells);
        }
    });
}

TEST_CASE("growth at the speed of light stays within the tiles made for the longest sprint") {
    for (const int corner : {0, 62, 511}) {
        const World start{Pattern::filled({corner, corner + 1, 2, 2}), parseRule("B1/S012345678")};
        const Pattern cells = afterSprints(start, {longestSprint, longestSprint}, 0, 1);
        CHECK(cells.bounds()->width == 2 + 4 * longestSprint);
        CHECK(cells == advanced(EngineKind::HashLife, start, 2 * longestSprint).cells);
    }
}

TEST_CASE("a large soup agrees with HashLife through sprints and edits, and its census keeps up") {
    const World start{makeSoup({-900, -800, 1800, 1500}, 0.3, 5)};
    const Edit edit{Pattern::filled({-600, -600, 700, 300}), rPentomino().translated({-300, -450})};
    const auto reference = engineWith(EngineKind::HashLife, start);
    const auto engine = engineWith(EngineKind::Tiles, start, {.threads = 2});
    for (const int generations : {9, 20}) {
        reference->advance(generations - 1);
        const Pattern before = reference->snapshot().cells;
        reference->advance(1);
        engine->advance(generations);
        const Pattern after = reference->snapshot().cells;
        CHECK(engine->snapshot().cells == after);
        const Statistics statistics = engine->statistics();
        CHECK(statistics.population == after.population());
        CHECK(BigInt(statistics.turnover->births) == after.without(before).population());
        reference->edit(edit);
        engine->edit(edit);
    }
}

TEST_CASE("a busy world that dies out in a sprint falls asleep") {
    const auto engine = engineWith(EngineKind::Tiles, {makeSoup({0, 0, 1500, 1500}, 0.5, 6), parseRule("B/S8")});
    CHECK(engine->advance(BigInt::powerOfTwo(80)) == BigInt::powerOfTwo(80));
    CHECK(engine->statistics().population == 0);
}

TEST_CASE("a world with no room for a sprint's margin takes single steps") {
    const World start{makeSoup({8, 8, 1520, 1520}, 0.5, 7)};
    const size_t tightCap = engineWith(EngineKind::Tiles, start)->memoryBytes() + 20'000;
    CHECK(advanced(EngineKind::Tiles, start, 5, {.threads = 1, .memoryBytes = tightCap}) == steppedSingly(start, 5));
}
