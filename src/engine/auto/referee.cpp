#include "engine/auto/referee.hpp"

namespace lifescope {
namespace {

constexpr double shortestSlice = 0.001, firstTenure = 0.008;
/// How much faster a challenger must be.
constexpr double winningMargin = 1.25;
/// A champion runs for at least this many times what a handover takes.
constexpr double tenurePerHandover = 20;
/// A trial of HashLife may cost this share of what the rest of the run would take on tiles. Earlier losses do not
/// count: they were in a world that may since have settled, and trials grow so fast that the last outweighs them.
constexpr double mostTrialShare = 0.025;
/// HashLife speeds up as it learns, so it is left alone unless tiles are faster now and could soon finish.
constexpr double longestTileOutlook = 4;
/// First guesses, until there are measurements. A step's is hopeful: most tiles of most patterns sleep.
constexpr double handoverSecondsPerTile = 3e-6, stepSecondsPerTile = 5e-9;

}  // namespace

void Referee::Speedometer::add(double seconds, double generations) {
    lapSeconds += seconds;
    lapGenerations += generations;
    if (lapGenerations > 0 && lapSeconds >= shortestSlice / 2) *this = {0, 0, lapSeconds, lapGenerations};
}

double Referee::Speedometer::rate() const {
    // A lap in progress is likely to be twice the last, so it says nothing until it has taken twice as long.
    return lastGenerations > 0 ? lastGenerations / std::max(lastSeconds, lapSeconds / 2) : 0;
}

Referee::Referee(EngineKind first, double tileCount, bool interactive)
    : champion_(first),
      interactive_(interactive),
      tileCount_(tileCount),
      handoverSeconds_(first == EngineKind::Tiles ? tileCount * handoverSecondsPerTile : 0) {
    allowedSeconds_ = lastTenure_ = std::max(firstTenure, tenurePerHandover * handoverSeconds_);
}

double Referee::sliceSeconds() const {
    const double brief = std::max(shortestSlice, allowedSeconds_ / 16);
    if (interactive_ || onTrial_ || champion_ != EngineKind::Tiles) return brief;
    // Tiles are at their fastest in long sprints, which the end of a slice cuts short.
    return std::max(brief, std::min(allowedSeconds_ / 4, allowedSeconds_ - stintSeconds_));
}

BigInt Referee::sliceGenerations(const BigInt& remaining) const {
    constexpr int firstExponent = 4;
    return pacesTrial() ? std::min(remaining, BigInt::powerOfTwo(firstExponent + trialSteps_)) : remaining;
}

void Referee::expectSparseRun(double generations) {
    constexpr double awakeSecondsPerTile = 50e-9;
    if (!interactive_ && generations * tileCount_ * awakeSecondsPerTile > firstTenure) champion_ = EngineKind::HashLife;
}

void Referee::record(double seconds, double generations, double remaining) {
    speed_.add(seconds, generations);
    stintSeconds_ += seconds;
    totalSeconds_ += seconds;
    if (onTrial_ && speed_.rate() > rateToBeat_)
        return endTrial(champion_ == EngineKind::Tiles || outlookAt(speed_.rate(), remaining) < longestTileOutlook);
    if (pacesTrial() && generations > 0) ++trialSteps_;
    if (!stintIsOver(generations > 0, remaining)) return;
    onTrial_ ? endTrial(false) : considerTrial(remaining);
}

bool Referee::stintIsOver(bool endedStep, double remaining) const {
    if (stintSeconds_ >= allowedSeconds_) return true;
    if (!endedStep) return false;
    // The next step is twice as long, and would be wasted if cut short.
    if (pacesTrial()) return stintSeconds_ + 2 * speed_.lastSeconds > allowedSeconds_;
    // Beside a very long run on tiles a trial costs nothing, so the first need not wait.
    constexpr double veryLongOutlook = 100;
    return champion_ == EngineKind::Tiles && championRate_ == 0 && stintSeconds_ >= allowedSeconds_ / 4 &&
           outlookAt(speed_.rate(), remaining) > veryLongOutlook;
}

void Referee::considerTrial(double remaining) {
    championRate_ = speed_.rate();
    const double tileRate = champion_ == EngineKind::Tiles ? championRate_ : likelyTileRate();
    const double outlook = outlookAt(tileRate, remaining);
    // The longer the road ahead, the more a win by HashLife is worth.
    const double share = champion_ == EngineKind::Tiles ? std::clamp(outlook / 100, 1.0 / 8, 1.0) : 1.0 / 16;
    const double lostIfBeaten = stintSeconds_ * share + 2 * handoverSeconds_;
    const bool affordable = interactive_ || lostIfBeaten < mostTrialShare * outlook * totalSeconds_;
    const bool worthIt = champion_ == EngineKind::Tiles
                             ? outlook >= 1 && affordable
                             : outlook < longestTileOutlook && tileRate > winningMargin * championRate_ &&
                                   stintSeconds_ > tenurePerHandover / 4 * handoverSecondsPerTile * tileCount_;
    if (!worthIt) {
        allowedSeconds_ = lastTenure_ = stintSeconds_ * 1.5;
        return;
    }
    allowedSeconds_ = stintSeconds_ * share;
    // On a very long road it need only come close, as it has yet to reach its long steps.
    rateToBeat_ = championRate_ * winningMargin * std::clamp(15 / outlook, 0.4, 1.0);
    onTrial_ = true;
    trialSteps_ = 0;
    stintSeconds_ = 0;
    speed_ = {};
}

void Referee::endTrial(bool won) {
    constexpr double longestWatchedTenure = 8;
    rivalRate_ = won ? championRate_ : speed_.rate();
    if (won) champion_ = rivalOf(champion_);
    if (!won) speed_ = {};
    // A viewer's world can change character at any time, so there the trials never stop.
    lastTenure_ = interactive_ ? std::min(2 * lastTenure_, longestWatchedTenure) : 2 * lastTenure_;
    allowedSeconds_ = std::max(lastTenure_, tenurePerHandover * handoverSeconds_);
    onTrial_ = false;
    stintSeconds_ = 0;
}

double Referee::outlookAt(double tileRate, double remaining) const {
    return interactive_ ? 1 : remaining / tileRate / totalSeconds_;
}

double Referee::likelyTileRate() const {
    constexpr double benefitOfTheDoubt = 2;
    return rivalRate_ > 0 ? rivalRate_ * benefitOfTheDoubt : 1 / (stepSecondsPerTile * (tileCount_ + 10));
}

void Referee::recordHandover(double seconds, double tileCount) {
    handoverSeconds_ = seconds;
    tileCount_ = tileCount;
    totalSeconds_ += seconds;
}

void Referee::noteRegularity(bool regular) {
    constexpr double patience = 30;
    if (regular && !interactive_) allowedSeconds_ *= patience;
    mayBeRegular_ = regular;
}

void Referee::forfeit() {
    if (!onTrial_) champion_ = rivalOf(champion_);
    endTrial(false);
    rivalRate_ = -1;
}

bool Referee::rivalIsPlausible() const {
    return champion_ == EngineKind::HashLife || mayBeRegular_;
}

}  // namespace lifescope
