#pragma once

#include <optional>
#include <span>

#include "sim/frame.hpp"
#include "ui/kit/box.hpp"

namespace lifescope::ui {

/// One quantity of the population series, drawn as a line.
class Plot {
public:
    using Quantity = std::optional<double> (*)(const PopulationPoint&);

    Plot(std::span<const PopulationPoint> points, Quantity quantity);
    static Plot ofPopulation(std::span<const PopulationPoint> points);

    bool empty() const { return low > high; }
    /// The values at the bottom and the top of the box: at first the lowest and highest.
    double low, high;

    void paint(const Box& box, ImU32 colour) const;

private:
    std::span<const PopulationPoint> points_;
    Quantity quantity_;
};

}  // namespace lifescope::ui
