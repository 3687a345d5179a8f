#include "core/tree/long_runs.hpp"

#include <map>
#include <tuple>

#include "core/tree/tree_maker.hpp"

namespace lifescope {
namespace {

/// A run clipped to a square, counted from the square's top-left cell.
struct Stripe {
    uint64_t firstColumn, lastColumn, row;
    State state;
};

class StripedSquares {
public:
    explicit StripedSquares(TreeMaker& maker) : maker_(maker) {}

    NodeId square(int level, const std::vector<Stripe>& stripes) {
        if (stripes.empty()) return 0;
        if (level == blockLevel) return leaf(stripes);
        const uint64_t last = ~uint64_t{0} >> (64 - level);
        const bool uniform =
            std::ranges::all_of(stripes, [&](const Stripe& s) { return s.lastColumn - s.firstColumn == last; });
        if (!uniform || stripes.size() > 1) return branch(level, stripes, uniform);
        NodeId& known = loneStripes_[{level, stripes[0].row, stripes[0].state}];
        if (known == 0) known = branch(level, stripes, uniform);
        return known;
    }

private:
    NodeId leaf(const std::vector<Stripe>& stripes) {
        Block block;
        for (const Stripe& s : stripes)
            block.setRow(s.row, (~0U << s.firstColumn) & (~0U >> (blockSide - 1 - s.lastColumn)), s.state);
        return maker_.intern(std::move(block));
    }

    NodeId branch(int level, const std::vector<Stripe>& stripes, bool uniform) {
        const uint64_t half = uint64_t{1} << (level - 1);
        Quad quadrants;
        for (int i = 0; i < 4; ++i) {
            if (uniform && i % 2 == 1) {
                quadrants[i] = quadrants[i - 1];
                continue;
            }
            const uint64_t left = i % 2 * half;
            const uint64_t right = left + (half - 1);
            std::vector<Stripe> inside;
            for (const Stripe& s : stripes) {
                if ((s.row >= half) != (i >= 2) || s.lastColumn < left || s.firstColumn > right) continue;
                inside.push_back({std::max(s.firstColumn, left) - left, std::min(s.lastColumn, right) - left,
                                  s.row % half, s.state});
            }
            quadrants[i] = square(level - 1, inside);
        }
        return maker_.intern(quadrants);
    }

    TreeMaker& maker_;
    std::map<std::tuple<int, uint64_t, State>, NodeId> loneStripes_;
};

}  // namespace

Pattern patternOfRuns(const std::vector<Run>& runs) {
    if (runs.empty()) return {};
    constexpr uint64_t centre = uint64_t{1} << 63;
    std::vector<Stripe> stripes;
    for (const Run& run : runs) {
        const uint64_t first = centre + run.first.x;
        stripes.push_back({first, first + run.length - 1, centre + run.first.y, run.state});
    }
    TreeMaker maker;
    const NodeId root = StripedSquares(maker).square(64, stripes);
    return std::move(maker).finish({root, 64});
}

}  // namespace lifescope
