#pragma once

#include "core/raster.hpp"

namespace lifescope {

/// The most detailed viewport that holds all of `bounds` in at most `side` texels each way.
Viewport overviewOf(const Rect& bounds, int side);

}  // namespace lifescope
