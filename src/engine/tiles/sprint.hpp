#pragma once

#include "engine/tiles/board_plan.hpp"
#include "engine/tiles/tile_visits.hpp"
#include "engine/tiles/worker_pool.hpp"

namespace lifescope {

/// No change can cross a whole tile in a sprint this long, so the tiles that it needs can all be made beforehand.
inline constexpr int longestSprint = 63;
static_assert(longestSprint < tileSide);

/// Makes every neighbour of the awake tiles. If there is no room to spare for them, returns false instead.
bool prepareSprint(TileStore& store);

/// Advances a prepared store by several generations, a part of the world at a time, so that tiles are fetched from
/// memory once for many generations. The parts are at different generations until the end, so it cannot be stopped.
void sprint(TileStore& store, const TileRule& rule, int generations, WorkerPool& workers, int threads);

/// Boards leave every tile in reach awake. A sprint of this many more generations finds out which can sleep.
inline constexpr int generationsAfterBoards = 2;

/// Takes the first part of a sprint on boards, with a thread for each. It must be an odd number of generations, which
/// ends in the other phase, so that no board writes what another has yet to read. Throws OutOfMemory before it has
/// changed any cell.
void sprintOnBoards(TileStore& store, const BoardPlan& plan, int generations, WorkerPool& workers,
                    std::span<Board> boards);

}  // namespace lifescope
