#pragma once

#include "core/raster.hpp"
#include "view/camera.hpp"

namespace lifescope {

/// Live bounds the texels of a frame so that a window keeps its rate; Final gives every pixel its own.
enum class Quality { Live, Final };

/// By how many levels the picture is coarser than the screen could show. At 0, a level is used until its texels are
/// half a pixel wide, which is four to a pixel; at 1, there is never more than one.
double coarsening(Size screen, Quality quality);

/// The level of detail for a zoom, as a real number: 2.25 is level 2 with a quarter of level 3 blended in.
/// It is 0 from one pixel a cell upwards.
double levelOfDetail(double zoom, Size screen, Quality quality);

/// What to sample for a camera. It reaches a little past the screen, so that the picture can move before the next
/// raster comes, and stays the same under small moves.
Viewport viewportFor(const Camera& camera, Size screen, Quality quality = Quality::Live);

/// The finest viewport of at most about `texels` that holds `area`, for thumbnails and maps.
Viewport viewportHolding(const Rect& area, Size texels);

}  // namespace lifescope
