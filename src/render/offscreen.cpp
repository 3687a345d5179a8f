#include "render/offscreen.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/os/library.hpp"
#include "render/gl_loader.hpp"

/// EGL is loaded only when it is wanted, so its functions are found by name.
#define LIFESCOPE_EGL(name) reinterpret_cast<decltype(&(name))>(os::findFunction(#name))

namespace lifescope {
namespace {

Error noOffscreenGl(std::string_view cause) {
    return Error(
        fmt::format("cannot draw off screen: {}. OpenGL 3.3 is needed; on Debian, install libegl1, "
                    "libegl-mesa0 and libgl1-mesa-dri",
                    cause));
}

void* findGlFunction(const char* name) {
    return reinterpret_cast<void*>(LIFESCOPE_EGL(eglGetProcAddress)(name));
}

/// Mesa's platform without windows if there is one, as the default may look for a display server.
EGLDisplay openHeadlessDisplay() {
    try {
        os::loadLibrary("libEGL.so.1");
    } catch (const Error&) {
        throw noOffscreenGl("the EGL library is missing");
    }
    const char* extensions = LIFESCOPE_EGL(eglQueryString)(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    if (extensions && std::string_view(extensions).find("EGL_MESA_platform_surfaceless") != std::string_view::npos) {
        const auto open = reinterpret_cast<PFNEGLGETPLATFORMDISPLAYEXTPROC>(findGlFunction("eglGetPlatformDisplayEXT"));
        EGLDisplay display = open(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
        if (LIFESCOPE_EGL(eglInitialize)(display, nullptr, nullptr)) return display;
    }
    EGLDisplay display = LIFESCOPE_EGL(eglGetDisplay)(EGL_DEFAULT_DISPLAY);
    if (!LIFESCOPE_EGL(eglInitialize)(display, nullptr, nullptr)) throw noOffscreenGl("EGL has no driver");
    return display;
}

EGLConfig chooseEglConfig(EGLDisplay display) {
    constexpr std::array<EGLint, 11> wanted{EGL_SURFACE_TYPE,
                                            EGL_PBUFFER_BIT,
                                            EGL_RENDERABLE_TYPE,
                                            EGL_OPENGL_BIT,
                                            EGL_RED_SIZE,
                                            8,
                                            EGL_GREEN_SIZE,
                                            8,
                                            EGL_BLUE_SIZE,
                                            8,
                                            EGL_NONE};
    std::array<EGLConfig, 256> configs{};
    EGLint count = 0;
    LIFESCOPE_EGL(eglChooseConfig)(display, wanted.data(), configs.data(), configs.size(), &count);
    // Deeper colours sort first, and then the fewest extra buffers.
    for (EGLConfig config : std::span(configs).first(count)) {
        EGLint redBits = 0;
        LIFESCOPE_EGL(eglGetConfigAttrib)(display, config, EGL_RED_SIZE, &redBits);
        if (redBits == 8) return config;
    }
    throw noOffscreenGl("the driver has no 8-bit framebuffer");
}

}  // namespace

/// The display stays initialised, as other threads may be using it.
struct Offscreen::Handles {
    EGLDisplay display = openHeadlessDisplay();
    EGLContext context = EGL_NO_CONTEXT;
    EGLSurface surface = EGL_NO_SURFACE;

    ~Handles() {
        LIFESCOPE_EGL(eglMakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        if (surface != EGL_NO_SURFACE) LIFESCOPE_EGL(eglDestroySurface)(display, surface);
        if (context != EGL_NO_CONTEXT) LIFESCOPE_EGL(eglDestroyContext)(display, context);
    }
};

Offscreen::Offscreen(Size size) : handles_(std::make_unique<Handles>()) {
    auto& [display, context, surface] = *handles_;
    EGLConfig config = chooseEglConfig(display);
    constexpr std::array<EGLint, 7> version{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    LIFESCOPE_EGL(eglBindAPI)(EGL_OPENGL_API);
    context = LIFESCOPE_EGL(eglCreateContext)(display, config, EGL_NO_CONTEXT, version.data());
    if (context == EGL_NO_CONTEXT) throw noOffscreenGl("the driver is too old");

    const std::array<EGLint, 5> extent{EGL_WIDTH, size.width, EGL_HEIGHT, size.height, EGL_NONE};
    surface = LIFESCOPE_EGL(eglCreatePbufferSurface)(display, config, extent.data());
    if (surface == EGL_NO_SURFACE || !LIFESCOPE_EGL(eglMakeCurrent)(display, surface, surface, context)) {
        throw Error(fmt::format("the graphics driver cannot draw a picture of {}x{}", size.width, size.height));
    }
    loadGl(findGlFunction);
}

Offscreen::~Offscreen() = default;

}  // namespace lifescope
