#pragma once

#include "app/options.hpp"

namespace lifescope {

/// Opens the window and returns the exit code once it is closed, or the process is asked to end.
/// Throws Error if there is no display or OpenGL 3.3, or what the command line names cannot be opened.
int runViewer(const ViewerOptions& options);

}  // namespace lifescope
