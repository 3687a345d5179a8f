#pragma once

#include <SDL.h>

#include <string_view>

#include "ui/input.hpp"

namespace lifescope {

/// What a key means to the user. `text` is what SDL says it typed; a symbol goes by that, so that `?` and `[` work
/// wherever the layout keeps them. Letters go by the layout too, or by position if it has no Latin ones.
ui::KeyPress keyPressOf(const SDL_Keysym& key, std::string_view text);

}  // namespace lifescope
