#pragma once

#include <string_view>

#include "view/theme.hpp"

namespace lifescope {

/// Centred lines on a rounded plate, sized and wrapped for the screen, with premultiplied alpha.
Image captionImage(std::string_view text, const Theme& theme, Size screen);

}  // namespace lifescope
