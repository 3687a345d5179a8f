#pragma once

#include <deque>

#include "sim/frame.hpp"

namespace lifescope {

/// The population at each generation that was looked at.
class PopulationSeries {
public:
    /// Samples of this generation and later ones are dropped: they belong to a future that was left.
    void add(const BigInt& generation, const Statistics& statistics);
    void clear() { samples_.clear(); }

    /// The latest few hundred samples, for the graph.
    std::vector<PopulationPoint> recent() const;
    /// With a header line. Births and deaths are blank where they are not known.
    std::string csv() const;

private:
    struct Sample {
        BigInt generation, population;
        std::optional<Turnover> turnover;
    };

    std::deque<Sample> samples_;
};

}  // namespace lifescope
