#pragma once

namespace lifescope::ui {

// The speed slider's scale, from 0 to 1. It is logarithmic, with more room for the speeds at which single
// generations can be watched, and ends in "max".

float sliderPlaceOf(double speed);
/// Rounded to two figures.
double speedAtSliderPlace(float place);

}  // namespace lifescope::ui
