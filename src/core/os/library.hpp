#pragma once

#include <string>

namespace lifescope::os {

/// Loads a shared library for good, as if the program had been linked with it. Throws Error, with the cause.
void loadLibrary(const std::string& name);

/// From the first library that has it, a preloaded one included. Null if none has.
void* findFunction(const std::string& name);

}  // namespace lifescope::os
