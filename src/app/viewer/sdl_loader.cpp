// SDL brings fifty other libraries with it, and loading them takes longer than `lifescope run` needs for most files. So
// where third_party/sdl.cmake has listed SDL's functions, the program defines each itself as a jump through a table.
// The linker then finds no use for the library, which is loaded only when a window is wanted.
#include "app/viewer/sdl_loader.hpp"

#include "core/os/library.hpp"
#include "core/text.hpp"
#include "sdl_functions.hpp"

#ifdef LIFESCOPE_SDL_FUNCTIONS

extern "C" {
[[gnu::used, gnu::visibility("hidden")]] void* sdlFunctionTable[LIFESCOPE_SDL_FUNCTION_COUNT];
}

asm(R"(
    .pushsection .text
    .set .Lentry, 0
    .irp function, )" LIFESCOPE_SDL_FUNCTIONS R"(
    .globl \function
    .hidden \function
    \function: jmp *sdlFunctionTable + 8 * .Lentry(%rip)
    .set .Lentry, .Lentry + 1
    .endr
    .popsection
)");

void lifescope::loadSdl() {
    os::loadLibrary("libSDL2-2.0.so.0");
    void** entry = sdlFunctionTable;
    for (const std::string_view name : split(LIFESCOPE_SDL_FUNCTIONS, ','))
        *entry++ = os::findFunction(std::string(name));
}

#else

void lifescope::loadSdl() {}

#endif
