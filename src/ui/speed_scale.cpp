#include "ui/speed_scale.hpp"

#include <algorithm>
#include <cmath>

#include "sim/command.hpp"

namespace lifescope::ui {
namespace {

/// A place on the slider, and log2 of the speed there. The scale is straight between them.
struct ScaleMark {
    double place, octave;
};
constexpr ScaleMark slowEnd{0, -2}, knee{0.6, 12}, fastEnd{0.96, 50};

}  // namespace

float sliderPlaceOf(double speed) {
    if (speed == maxSpeed) return 1;
    const double octave = std::clamp(std::log2(speed), slowEnd.octave, fastEnd.octave);
    const ScaleMark end = octave < knee.octave ? slowEnd : fastEnd;
    return static_cast<float>(std::lerp(knee.place, end.place, (octave - knee.octave) / (end.octave - knee.octave)));
}

double speedAtSliderPlace(float place) {
    if (place > (fastEnd.place + 1) / 2) return maxSpeed;
    const ScaleMark end = place < knee.place ? slowEnd : fastEnd;
    const double speed = std::exp2(std::lerp(knee.octave, end.octave, (place - knee.place) / (end.place - knee.place)));
    const double unit = std::pow(10, std::floor(std::log10(speed)) - 1);
    return std::round(speed / unit) * unit;
}

}  // namespace lifescope::ui
