#include "core/tree/tree_assembler.hpp"

#include <algorithm>

namespace lifescope {
namespace {

constexpr size_t fewestJoined = 128;

int quadrantAt(Cell place) {
    return static_cast<int>((place.x & 1) + 2 * (place.y & 1));
}

}  // namespace

void TreeAssembler::add(Cell place, Block&& block) {
    if (block.planes.empty()) {
        bitmaps_.push_back(block.occupied);
    } else {
        internLeaves();
        orphans_[0].ids.push_back(maker_.intern(std::move(block)));
    }
    orphans_[0].places.push_back(place);
    if (orphans_[0].places.size() % fewestJoined != 0) return;

    internLeaves();
    for (size_t height = 0;; ++height) {
        // The last row of parents may have more children to come.
        const std::vector<Cell>& places = orphans_[height].places;
        const auto end =
            std::ranges::partition_point(places, [&](Cell at) { return at.y >> 1 < places.back().y >> 1; });
        const size_t count = end - places.begin();
        if (count < fewestJoined) return;
        join(height, count);
    }
}

void TreeAssembler::internLeaves() {
    std::vector<NodeId>& ids = orphans_[0].ids;
    ids.resize(ids.size() + bitmaps_.size());
    maker_.internAll(bitmaps_.data(), bitmaps_.size(), ids.data() + ids.size() - bitmaps_.size());
    bitmaps_.clear();
}

void TreeAssembler::join(size_t height, size_t count) {
    auto& [places, ids] = orphans_[height];
    auto& [parentPlaces, parentIds] = orphans_[height + 1];
    const size_t earlier = parentPlaces.size();
    parentPlaces.resize(earlier + count);
    quads_.assign(count, {});
    size_t parents = 0;
    Cell last{INT64_MIN, 0};
    const auto adopt = [&](size_t child) {
        const Cell parent{places[child].x >> 1, places[child].y >> 1};
        parents += ((parent.x ^ last.x) | (parent.y ^ last.y)) != 0 ? 1 : 0;
        parentPlaces[earlier + parents - 1] = last = parent;
        quads_[parents - 1][quadrantAt(places[child])] = ids[child];
    };

    for (size_t upper = 0; upper < count;) {
        const int64_t y = places[upper].y;
        size_t lower = upper;
        while (lower < count && places[lower].y == y) ++lower;
        const size_t upperEnd = lower;
        size_t lowerEnd = lower;
        while (lowerEnd < count && places[lowerEnd].y == (y | 1)) ++lowerEnd;
        while (upper < upperEnd && lower < lowerEnd) adopt(places[upper].x <= places[lower].x ? upper++ : lower++);
        while (upper < upperEnd) adopt(upper++);
        while (lower < lowerEnd) adopt(lower++);
        upper = lowerEnd;
    }

    parentPlaces.resize(earlier + parents);
    parentIds.resize(earlier + parents);
    maker_.internAll(quads_.data(), parents, parentIds.data() + earlier);
    places.erase(places.begin(), places.begin() + static_cast<ptrdiff_t>(count));
    ids.erase(ids.begin(), ids.begin() + static_cast<ptrdiff_t>(count));
}

Pattern TreeAssembler::finish() && {
    internLeaves();
    // No parent spans the origin, so the joining ends with the four squares that touch it.
    const auto touchesOrigin = [](Cell at) { return (at.x == -1 || at.x == 0) && (at.y == -1 || at.y == 0); };
    size_t height = 0;
    for (; !orphans_[height + 1].places.empty() || !std::ranges::all_of(orphans_[height].places, touchesOrigin);
         ++height)
        join(height, orphans_[height].places.size());

    Quad quadrants{};
    const auto& [places, ids] = orphans_[height];
    for (size_t i = 0; i < places.size(); ++i) quadrants[3 - quadrantAt(places[i])] = ids[i];
    const Root root{maker_.intern(quadrants), blockLevel + 1 + static_cast<int>(height)};
    return std::move(maker_).finish(root);
}

}  // namespace lifescope
