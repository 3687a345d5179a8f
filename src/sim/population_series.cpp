#include "sim/population_series.hpp"

#include <fmt/format.h>

namespace lifescope {

namespace {

constexpr size_t mostSamples = 100'000;
constexpr size_t graphSamples = 360;

double plottable(const BigInt& value) {
    return std::min(value.toDouble(), std::numeric_limits<double>::max());
}

}  // namespace

void PopulationSeries::add(const BigInt& generation, const Statistics& statistics) {
    while (!samples_.empty() && samples_.back().generation >= generation) samples_.pop_back();
    samples_.push_back({generation, statistics.population, statistics.turnover});
    if (samples_.size() <= mostSamples) return;

    // The older half loses every second sample, so the series always reaches back to its start.
    std::deque<Sample> kept;
    for (size_t index = 0; index < samples_.size(); index += index < mostSamples / 2 ? 2 : 1) {
        kept.push_back(std::move(samples_[index]));
    }
    samples_ = std::move(kept);
}

std::vector<PopulationPoint> PopulationSeries::recent() const {
    std::vector<PopulationPoint> points;
    for (size_t index = samples_.size() - std::min(samples_.size(), graphSamples); index < samples_.size(); ++index) {
        const Sample& sample = samples_[index];
        points.push_back({plottable(sample.generation), plottable(sample.population), sample.turnover});
    }
    return points;
}

std::string PopulationSeries::csv() const {
    std::string text = "generation,population,births,deaths\n";
    for (const auto& [generation, population, turnover] : samples_) {
        text += fmt::format("{},{},{}\n", generation.toString(), population.toString(),
                            turnover ? fmt::format("{},{}", turnover->births, turnover->deaths) : ",");
    }
    return text;
}

}  // namespace lifescope
