#pragma once

#include <optional>
#include <string>

#include "engine/engine.hpp"

namespace lifescope {

/// What --json and the plain report say of a world.
struct StateLine {
    Rule rule;
    BigInt generation, population;
    std::optional<Rect> bounds;
    EngineKind engine = EngineKind::Auto;
    std::optional<bool> running;  ///< The viewer adds these two.
    std::optional<double> zoom;

    /// Both end in a line feed.
    std::string json() const;
    std::string text() const;
};

}  // namespace lifescope
