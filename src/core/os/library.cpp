#include "core/os/library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "core/error.hpp"

namespace lifescope::os {

void loadLibrary(const std::string& name) {
    if (!dlopen(name.c_str(), RTLD_LAZY | RTLD_GLOBAL)) throw Error(fmt::format("cannot load {}: {}", name, dlerror()));
}

void* findFunction(const std::string& name) {
    return dlsym(RTLD_DEFAULT, name.c_str());
}

}  // namespace lifescope::os
