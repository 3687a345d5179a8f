#include "core/raster.hpp"

#include <bit>
#include <cmath>
#include <cstring>

namespace lifescope {
namespace {

/// The occupied cells of each texel in one row of a block's texels.
template <int Level>
using TexelCounts = std::array<uint16_t, (blockSide >> Level)>;

/// For each byte of cells, its texels' counts, packed into 16-bit fields so that rows add up in one instruction.
template <int Level>
constexpr auto packedCounts = [] {
    std::array<uint64_t, 256> table{};
    for (unsigned cells = 0; cells < table.size(); ++cells) {
        for (int x = 0; x < 8; ++x) table[cells] += uint64_t{cells >> x & 1} << (x >> Level) * 16;
    }
    return table;
}();

template <int Level>
TexelCounts<Level> countTexels(const uint32_t* rows) {
    constexpr int side = 1 << Level;
    TexelCounts<Level> counts{};
    if constexpr (Level == 0) {
        for (int x = 0; x < blockSide; ++x) counts[x] = (rows[0] & 1U << x) != 0;
    } else if constexpr (Level <= 2) {
        static_assert(std::endian::native == std::endian::little);
        constexpr int texelsPerByte = 8 >> Level;
        for (int byte = 0; byte < 4; ++byte) {
            uint64_t packed = 0;
            for (int y = 0; y < side; ++y) packed += packedCounts<Level>[rows[y] >> 8 * byte & 0xFF];
            std::memcpy(&counts[byte * texelsPerByte], &packed, texelsPerByte * sizeof(uint16_t));
        }
    } else {
        constexpr uint64_t firstTexel = ((uint64_t{1} << side) - 1) * 0x1'0000'0001;
        for (int y = 0; y < side; y += 2) {
            const uint64_t twoRows = uint64_t{rows[y]} << 32 | rows[y + 1];
            for (size_t x = 0; x < counts.size(); ++x) counts[x] += std::popcount(twoRows & firstTexel << x * side);
        }
    }
    return counts;
}

/// Adds `weight` to a texel for each of its cells that is set.
template <int Level>
void addCells(Raster& raster, int64_t x, int64_t y, const Bitmap& cells, int weight = Raster::full >> 2 * Level) {
    constexpr int64_t side = blockSide >> Level;
    const int64_t width = raster.viewport.width;
    const int64_t firstColumn = std::max<int64_t>(0, -x);
    const int64_t endColumn = std::min(side, width - x);
    const int64_t endRow = std::min(side, raster.viewport.height - y);
    for (int64_t row = std::max<int64_t>(0, -y); row < endRow; ++row) {
        if (Level == 0 && cells[row] == 0) continue;
        const TexelCounts<Level> counts = countTexels<Level>(&cells[row << Level]);
        const auto addColumns = [&](int64_t first, int64_t end) {
            uint16_t* texels = raster.texels.data() + (y + row) * width;
            for (int64_t i = first; i < end; ++i) texels[x + i] += counts[i] * weight;
        };
        // With constant limits the common case becomes a few vector instructions.
        endColumn - firstColumn == side ? addColumns(0, side) : addColumns(firstColumn, endColumn);
    }
}

}  // namespace

Raster::Raster(Viewport view)
    : viewport(std::move(view)), texels(static_cast<size_t>(viewport.width) * viewport.height) {}

void Raster::paint(int64_t x, int64_t y, const Bitmap& cells) {
    switch (viewport.level) {
        case 0: return addCells<0>(*this, x, y, cells, 1);
        case 1: return addCells<1>(*this, x, y, cells);
        case 2: return addCells<2>(*this, x, y, cells);
        case 3: return addCells<3>(*this, x, y, cells);
        default: return addCells<4>(*this, x, y, cells);
    }
}

void Raster::paint(int64_t x, int64_t y, BlockView cells) {
    if (viewport.level > 0 || cells.planes.empty()) return paint(x, y, cells.occupied);
    for (size_t i = 0; i < cells.planes.size(); ++i) addCells<0>(*this, x, y, cells.planes[i], 1 << i);
}

void Raster::setDensity(int64_t x, int64_t y, double density) {
    const double scaled = density * full;
    const int whole = static_cast<int>(scaled);
    texels[y * viewport.width + x] = std::max(whole + (scaled > whole ? 1 : 0), 1);
}

}  // namespace lifescope
