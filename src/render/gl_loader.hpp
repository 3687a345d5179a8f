#pragma once

#include <functional>

namespace lifescope {

/// Must come before any drawing, with a context current. `find` gives a function's address by its name.
/// Throws Error unless the context is of OpenGL 3.3 or later.
void loadGl(const std::function<void*(const char*)>& find);

}  // namespace lifescope
