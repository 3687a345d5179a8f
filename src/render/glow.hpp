#pragma once

#include "render/mosaic.hpp"

namespace lifescope {

/// A small, blurred image of how much the mosaic differs from its background, to be stretched over the screen.
Image glowOf(const Mosaic& mosaic, const Image& texels, Size screen);

}  // namespace lifescope
