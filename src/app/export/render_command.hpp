#pragma once

#include "app/options.hpp"

namespace lifescope {

/// `lifescope render`. Returns the exit code, or throws Error.
int runRender(const RenderOptions& options);

}  // namespace lifescope
