#pragma once

#include <optional>

#include "render/mosaic.hpp"
#include "render/scene.hpp"

namespace lifescope {

/// One instance of shaders/boxes.vert, in pixels.
struct Box {
    glm::vec2 centre, halfSize;
    Colour colour;
};

/// Close up, the mosaic as a box for each cell that shows and for each grid line.
struct CellBoxes {
    std::vector<Box> cells, lines;
};

/// Only for gaps that are fully open, as only then do boxes give the same picture. None if there would be more than
/// `maxBoxes` or they would cover more than `maxPixels`.
std::optional<CellBoxes> cellBoxesOf(const Mosaic& mosaic, const Image& texels, Size screen, size_t maxBoxes,
                                     double maxPixels);

/// The frame around a bounded grid.
std::vector<Box> borderBoxesOf(const Scene& scene);

}  // namespace lifescope
