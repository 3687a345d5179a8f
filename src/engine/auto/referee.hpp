#pragma once

#include "engine/engine.hpp"

namespace lifescope {

/// Decides between tiles and HashLife from the progress each makes. It reads no clock and holds no cells.
///
/// One engine holds the title. Now and then the other gets a trial, which does real work on the same world, and takes
/// the title by being clearly faster. Each lost trial doubles the wait for the next, so trials cost a fixed share of
/// the time at most, and the title does not flap.
class Referee {
public:
    /// `tileCount` is how many tiles the world covers. With `interactive`, the end of the run is unknown.
    Referee(EngineKind first, double tileCount, bool interactive);

    EngineKind champion() const { return champion_; }
    /// The engine that should run now: the champion, or the other during a trial.
    EngineKind runner() const { return onTrial_ ? rivalOf(champion_) : champion_; }
    /// How long it should run before the next record().
    double sliceSeconds() const;
    /// How many of the `remaining` generations it should try for. Left to itself, HashLife may open with a step that
    /// outlasts its trial, which then measures nothing and is thrown away. So there its steps start short, and double.
    BigInt sliceGenerations(const BigInt& remaining) const;

    /// Before the first slice, for a world of a few sparse objects: most such are regular, so HashLife starts if the
    /// run would outlast the tiles' first turn.
    void expectSparseRun(double generations);
    /// Reports a slice of the runner's work, and how many generations are still wanted.
    void record(double seconds, double generations, double remaining);
    /// Reports the time that moving the world to the runner took, and the world's size.
    void recordHandover(double seconds, double tileCount);
    /// Reports, as HashLife's trial begins, whether the world compressed well. If so it gets time to reach long steps.
    void noteRegularity(bool regular);
    /// The runner cannot go on. The other engine takes over.
    void forfeit();
    /// Whether the other engine is worth trying when the champion runs out of memory.
    bool rivalIsPlausible() const;

    static EngineKind rivalOf(EngineKind kind) {
        return kind == EngineKind::Tiles ? EngineKind::HashLife : EngineKind::Tiles;
    }

private:
    /// Generations a second. HashLife's come in lumps, so a lap lasts until some arrive.
    struct Speedometer {
        double lapSeconds = 0, lapGenerations = 0, lastSeconds = 0, lastGenerations = 0;

        void add(double seconds, double generations);
        double rate() const;
    };

    bool stintIsOver(bool endedStep, double remaining) const;
    bool pacesTrial() const { return onTrial_ && champion_ == EngineKind::Tiles && !interactive_; }
    void considerTrial(double remaining);
    void endTrial(bool won);
    /// How many times longer than the run so far the rest would take on tiles.
    double outlookAt(double tileRate, double remaining) const;
    double likelyTileRate() const;

    EngineKind champion_;
    bool interactive_;
    bool onTrial_ = false, mayBeRegular_ = true;
    int trialSteps_ = 0;
    Speedometer speed_;
    double championRate_ = 0;  ///< As the trial began.
    double rateToBeat_ = 0;
    double rivalRate_ = -1;  ///< As the rival last ran; negative if it never has.
    double stintSeconds_ = 0, allowedSeconds_ = 0, totalSeconds_ = 0, lastTenure_ = 0;
    double tileCount_, handoverSeconds_;
};

}  // namespace lifescope
