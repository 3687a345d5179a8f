#pragma once

#include <string>

namespace lifescope {

struct Caption {
    std::string text;
    double opacity = 0;

    bool operator==(const Caption&) const = default;
};

}  // namespace lifescope
