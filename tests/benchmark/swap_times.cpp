// Preloaded into the viewer by the benchmark, to time its frames from outside: prints when each one was shown, and
// the generation that the status file gives for the one before. It first names the OpenGL driver.
#include <GL/glcorearb.h>
#include <dlfcn.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <mutex>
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

void nameDriver() {
    const auto find = reinterpret_cast<void* (*)(const char*)>(dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress"));
    const GLubyte* name = reinterpret_cast<PFNGLGETSTRINGPROC>(find("glGetString"))(GL_RENDERER);
    std::fprintf(stderr, "driver %s\n", reinterpret_cast<const char*>(name));
}

}  // namespace

extern "C" void SDL_GL_SwapWindow(void* window) {  // NOLINT(readability-identifier-naming): SDL's name
    static const auto original = reinterpret_cast<decltype(&SDL_GL_SwapWindow)>(dlsym(RTLD_NEXT, __func__));
    static std::once_flag once;
    std::call_once(once, nameDriver);
    original(window);
    const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
    std::fprintf(stderr, "swap %.6f %s\n", now.count(), lastGeneration().c_str());
}
