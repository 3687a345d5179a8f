#include "app/export/render_command.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "app/cli/commands.hpp"
#include "app/cli/progress_bar.hpp"
#include "app/export/film.hpp"
#include "app/export/tour_player.hpp"
#include "capture/png.hpp"
#include "render/offscreen.hpp"
#include "render/renderer.hpp"

namespace lifescope {
namespace {

/// With a zoom but no centre, the picture stays on where the pattern starts instead of drifting as it grows.
void fixCentre(Film& film, Engine& engine, const std::atomic<bool>& cancelled) {
    TourKey& first = film.tour.keys.front();
    if (!first.zoom || first.centre || first.fit) return;
    engine.load(*first.pattern->world);
    if (first.generation) advanceTo(engine, *first.generation, cancelled);
    first.pattern->world = engine.snapshot();
    const auto area = areaToFit(first.pattern->world->rule, engine.statistics().bounds);
    first.centre = area ? Place::middleOf(*area) : Place();
}

void shoot(Film& film, const RenderOptions& options, Progress& progress) {
    const Size size = film.output.size;
    const Offscreen offscreen(size);
    Renderer renderer;
    const auto sink = film.still ? nullptr : openFrameSink(film.output, progress.cancelled());
    if (options.loop) planLoop(film, options, progress);
    const auto engine = makeEngine(options.common.engine, options.common.engineOptions);
    fixCentre(film, *engine, progress.cancelled());
    TourPlayer player(film.tour, *engine, size);

    if (film.still) {
        Scene scene = player.sceneAt(0, progress.cancelled());
        scene.camera = scene.camera.alignedToPixels(size);
        renderer.draw(scene);
        return savePng(readPixels(size), film.output.path);
    }
    const int64_t total = film.leadIn + film.frames;
    for (int64_t frame = 0; frame < total; ++frame) {
        const Scene& scene = player.sceneAt(static_cast<double>(frame) / film.output.frameRate, progress.cancelled());
        if (player.replacedWorld()) renderer.forgetHistory();
        renderer.draw(scene);
        if (frame >= film.leadIn) sink->add(readPixels(size));
        progress.report(static_cast<double>(frame + 1) / static_cast<double>(total));
        if (options.printProgress) std::fputs(fmt::format("{:.4f}\n", progress.fraction()).c_str(), stderr);
    }
    sink->finish();
}

}  // namespace

int runRender(const RenderOptions& options) {
    Film film = planFilm(options);
    runWithProgressBar("Rendering", [&](Progress& progress) { shoot(film, options, progress); });
    return exitSuccess;
}

}  // namespace lifescope
