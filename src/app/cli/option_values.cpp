#include "app/cli/option_values.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "core/count.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace lifescope {
namespace {

Error expectedValue(std::string_view text, std::string_view expected) {
    return Error(fmt::format("\"{}\": expected {}", excerpt(text), expected));
}

/// Not a number, if it is not a number.
double realValue(std::string_view text) {
    if (text.find('^') != std::string_view::npos) return parseCount(text).toDouble();
    return toNumber<double>(text).value_or(std::numeric_limits<double>::quiet_NaN());
}

}  // namespace

int parseIntOption(std::string_view text, int low, int high) {
    const BigInt value = parseInteger(text);
    if (value < low || value > high) throw expectedValue(text, fmt::format("a number from {} to {}", low, high));
    return static_cast<int>(*value.toInt64());
}

double parsePositiveOption(std::string_view text) {
    const size_t slash = std::min(text.find('/'), text.size());
    const double value =
        realValue(text.substr(0, slash)) / (slash < text.size() ? realValue(text.substr(slash + 1)) : 1);
    if (!std::isfinite(value) || value <= 0) throw expectedValue(text, "a number above 0, such as 30, 0.5 or 1e6");
    return value;
}

double parseSpeedOption(std::string_view text) {
    return lowered(text) == "max" ? std::numeric_limits<double>::infinity() : parsePositiveOption(text);
}

CenterOption parseCenterOption(std::string_view text) {
    const auto parts = split(text, ',');
    if (parts.size() != 2) throw expectedValue(text, "X,Y, such as 100,-20.5");
    const auto [x, fractionX] = parseCoordinate(parts[0]);
    const auto [y, fractionY] = parseCoordinate(parts[1]);
    return {{x, y}, fractionX, fractionY};
}

SizeOption parseSizeOption(std::string_view text) {
    constexpr int largestSide = 16384;
    const std::string lower = lowered(text);
    const auto sides = split(lower, 'x');
    if (sides.size() != 2) throw expectedValue(text, "WxH, such as 1280x720");
    return {parseIntOption(sides[0], 1, largestSide), parseIntOption(sides[1], 1, largestSide)};
}

EngineKind parseEngineOption(std::string_view text) {
    if (const auto kind = engineNamed(lowered(text))) return *kind;
    throw expectedValue(text, "auto, set, tiles or hashlife");
}

}  // namespace lifescope
