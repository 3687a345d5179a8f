#include "render/gl_loader.hpp"

#include <fmt/core.h>

#include <mutex>

#include "core/error.hpp"
#include "core/text.hpp"
#include "render/gl.hpp"

namespace lifescope {

void loadGl(const std::function<void*(const char*)>& find) {
    // On Linux the addresses hold for every context.
    static std::once_flag once;
    std::call_once(once, [&] {
#define LIFESCOPE_FIND_GL(name) name = reinterpret_cast<decltype(name)>(find(#name));
        LIFESCOPE_GL_FUNCTIONS(LIFESCOPE_FIND_GL)
    });

    // Only desktop OpenGL starts this with its number.
    const GLubyte* offered = glGetString ? glGetString(GL_VERSION) : nullptr;
    const std::string_view version = offered ? reinterpret_cast<const char*>(offered) : "none";
    std::string_view rest = version;
    const int major = toNumber<int>(takeWhile(rest, isDigit)).value_or(0);
    takePrefix(rest, ".");
    if (std::pair(major, toNumber<int>(takeWhile(rest, isDigit)).value_or(0)) < std::pair(3, 3))
        throw Error(fmt::format("OpenGL 3.3 is needed, and the graphics driver offers {}", printable(version)));
}

}  // namespace lifescope
