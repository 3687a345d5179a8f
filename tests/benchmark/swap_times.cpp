// Preloaded into the viewer by the benchmark, to time its frames from outside: prints when each one was shown, and
// the generation that the status file gives for the one before.
#include <dlfcn.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

namespace {

std::string lastGeneration() {
    const char* path = std::getenv("LIFESCOPE_STATUS");
    std::ifstream status(path ? path : "");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("generation\t")) return line.substr(line.find('\t') + 1);
    }
    return "0";
}

}  // namespace

extern "C" void SDL_GL_SwapWindow(void* window) {  // NOLINT(readability-identifier-naming): SDL's name
    static const auto original = reinterpret_cast<decltype(&SDL_GL_SwapWindow)>(dlsym(RTLD_NEXT, __func__));
    original(window);
    const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
    std::fprintf(stderr, "swap %.6f %s\n", now.count(), lastGeneration().c_str());
}
