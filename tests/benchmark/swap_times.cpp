// Preloaded into the viewer by the benchmark, to time its frames from outside: prints when each one was shown.
#include <dlfcn.h>

#include <chrono>
#include <cstdio>

extern "C" void SDL_GL_SwapWindow(void* window) {  // NOLINT(readability-identifier-naming): SDL's name
    static const auto original = reinterpret_cast<decltype(&SDL_GL_SwapWindow)>(dlsym(RTLD_NEXT, __func__));
    original(window);
    const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
    std::fprintf(stderr, "swap %.6f\n", now.count());
}
