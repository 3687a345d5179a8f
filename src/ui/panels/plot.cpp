#include "ui/panels/plot.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "ui/kit/style.hpp"

namespace lifescope::ui {

Plot::Plot(std::span<const PopulationPoint> points, Quantity quantity)
    : low(std::numeric_limits<double>::max()), high(0), points_(points), quantity_(quantity) {
    for (const PopulationPoint& point : points) {
        const std::optional<double> value = quantity(point);
        if (!value || !std::isfinite(*value)) continue;
        low = std::min(low, *value);
        high = std::max(high, *value);
    }
}

Plot Plot::ofPopulation(std::span<const PopulationPoint> points) {
    return {points, [](const PopulationPoint& point) { return std::optional(point.population); }};
}

void Plot::paint(const Box& box, ImU32 colour) const {
    if (empty()) return;
    // The points in each few pixels are averaged: more would only be noise, and cost triangles.
    const size_t columns = std::min(points_.size(), static_cast<size_t>(box.width() / px(3)));
    std::vector<ImVec2> line;
    for (size_t column = 0; column < columns; ++column) {
        double sum = 0;
        int count = 0;
        for (size_t i = column * points_.size() / columns; i < (column + 1) * points_.size() / columns; ++i) {
            const std::optional<double> value = quantity_(points_[i]);
            if (!value || !std::isfinite(*value)) continue;
            sum += high > low ? (*value - low) / (high - low) : 0.5;
            ++count;
        }
        const float across = static_cast<float>(column) / static_cast<float>(std::max<size_t>(1, columns - 1));
        if (count > 0) line.push_back(box.point(across, static_cast<float>(1 - sum / count)));
    }
    if (line.size() == 1) line.emplace_back(box.max.x, line.front().y);
    ImGui::GetWindowDrawList()->AddPolyline(line.data(), static_cast<int>(line.size()), colour, 0, px(3) / 2);
}

}  // namespace lifescope::ui
