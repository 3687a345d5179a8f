#include "app/export/tour_player.hpp"

#include <utility>

#include "core/error.hpp"

namespace lifescope {

void advanceTo(Engine& engine, const BigInt& generation, const std::atomic<bool>& cancelled) {
    while (engine.generation() < generation) {
        if (cancelled) throw Cancelled();
        engine.advance(generation - engine.generation(), {.flag = &cancelled});
    }
}

std::optional<Rect> areaToFit(const Rule& rule, const std::optional<Rect>& bounds) {
    return rule.grid.width != 0 && rule.grid.height != 0 ? rule.grid.area() : bounds;
}

TourPlayer::TourPlayer(Tour tour, Engine& engine, Size screen)
    : timeline_(std::move(tour)), engine_(engine), scene_{.screen = screen, .quality = Quality::Final} {}

const Scene& TourPlayer::sceneAt(double time, const std::atomic<bool>& cancelled) {
    replacedWorld_ = false;
    const std::vector<Cue>& cues = timeline_.cues();
    for (; nextCue_ < cues.size() && cues[nextCue_].time <= time; ++nextCue_) apply(cues[nextCue_], cancelled);
    advanceTo(engine_, timeline_.generationAt(time), cancelled);
    if (std::exchange(scene_.generation, engine_.generation()) != engine_.generation()) scene_.raster.reset();

    Camera fitted;
    if (timeline_.usesFit()) {
        fitted = fit_.update(areaToFit(scene_.rule, engine_.statistics().bounds), time - scene_.seconds, scene_.screen);
    }
    scene_.camera = timeline_.cameraAt(time, scene_.screen, fitted);
    scene_.look = timeline_.lookAt(time).value_or(Look());
    scene_.caption = timeline_.captionAt(time);
    scene_.seconds = time;

    const Viewport viewport = viewportFor(scene_.camera, scene_.screen, scene_.quality);
    if (!scene_.raster || scene_.raster->viewport != viewport)
        scene_.raster = std::make_shared<Raster>(engine_.sample(viewport));
    return scene_;
}

void TourPlayer::apply(const Cue& cue, const std::atomic<bool>& cancelled) {
    if (cue.world) {
        engine_.load(*cue.world);
        scene_.rule = cue.world->rule;
        fit_ = AutoFit(scene_.camera);
        replacedWorld_ = true;
    }
    advanceTo(engine_, cue.generation, cancelled);
    if (cue.rule && *cue.rule != scene_.rule) {
        engine_.load(engine_.snapshot().withRule(*cue.rule));
        scene_.rule = *cue.rule;
    }
    if (cue.edit) engine_.edit(*cue.edit);
    scene_.raster.reset();
}

}  // namespace lifescope
