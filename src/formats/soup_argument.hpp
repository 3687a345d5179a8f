#pragma once

#include "core/progress.hpp"
#include "formats/pattern_file.hpp"

namespace lifescope {

bool isSoupArgument(std::string_view argument);

/// Makes the soup of `soup:WxH[:density[:seed]]`. Throws Error with the cause.
PatternFile openSoup(std::string_view argument, Progress* progress);

}  // namespace lifescope
