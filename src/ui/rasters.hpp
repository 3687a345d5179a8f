#pragma once

#include <optional>

#include "core/raster.hpp"
#include "view/camera.hpp"

namespace lifescope::ui {

// Questions about the world that the window answers from a frame's rasters, without waiting for the simulation.

/// The texels that touch an area.
Raster croppedRaster(const Raster& raster, const Rect& area);

bool showsCellsIn(const Raster& raster, const Rect& area);

/// The middle of the occupied texel nearest to a place.
std::optional<Place> nearestOccupied(const Raster& raster, const Place& place);

}  // namespace lifescope::ui
