#pragma once

#include <memory>

#include "core/rule.hpp"
#include "view/caption.hpp"
#include "view/detail.hpp"
#include "view/look.hpp"

namespace lifescope {

/// Everything that one picture shows.
struct Scene {
    /// The newest raster, from viewportFor() with this camera or an earlier one. Null draws an empty world.
    /// Work is saved for as long as the pointer stays the same.
    std::shared_ptr<const Raster> raster;
    BigInt generation;  ///< The raster's. Ages and trails follow it, and start afresh when it goes back.
    Rule rule;
    Camera camera;
    Size screen;
    Look look;
    Caption caption;
    double seconds = 0;  ///< Any steady clock, for fades; in a video, the frame number over the rate.
    Quality quality = Quality::Live;
};

}  // namespace lifescope
