#pragma once

namespace lifescope {

/// Must come before any call to SDL. Throws Error if SDL is not installed.
void loadSdl();

}  // namespace lifescope
