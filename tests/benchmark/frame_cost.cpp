// The time that the renderer takes for a frame, at the worst: a soup that fills the screen, with a new raster and a new
// camera every frame, and a wait until OpenGL has finished it.

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/soup.hpp"
#include "render/canvas.hpp"
#include "render/offscreen.hpp"
#include "render/renderer.hpp"

#include "render/gl.hpp"

namespace lifescope {
namespace {

double medianMilliseconds(Scaling scaling, const Pattern& soup, Scene scene) {
    Renderer renderer(scaling);
    const Viewport viewport = viewportFor(scene.camera, scene.screen);
    const std::array rasters{std::make_shared<Raster>(soup.sample(viewport)),
                             std::make_shared<Raster>(soup.translated({64, 0}).sample(viewport))};
    std::array<std::chrono::duration<double, std::milli>, 21> times{};
    for (size_t frame = 0; frame < times.size(); ++frame) {
        scene.raster = rasters.at(frame % 2);
        scene.generation += 1;
        scene.camera = scene.camera.panned({0.3, 0.2});
        const auto start = std::chrono::steady_clock::now();
        renderer.draw(scene);
        lifescope::glFinish();
        times.at(frame) = std::chrono::steady_clock::now() - start;
    }
    std::ranges::sort(times);
    return times[times.size() / 2].count();
}

void printRow(const Pattern& soup, Size screen, double zoom) {
    Scene scene{.camera = {Place::middleOf(*soup.bounds()), zoom}, .screen = screen};
    const double shader = medianMilliseconds(Scaling::Shader, soup, scene);
    const double processor = medianMilliseconds(Scaling::Processor, soup, scene);
    scene.look.glow = true;
    fmt::print("| {}x{} | {:.2f} | {:.1f} ms | {:.1f} ms | {:.2f}× | {:.1f} ms |\n", screen.width, screen.height,
               std::exp2(zoom), shader, processor, processor / shader,
               medianMilliseconds(Scaling::Automatic, soup, scene));
}

}  // namespace
}  // namespace lifescope

int main() try {
    using namespace lifescope;
    const Pattern soup = makeSoup({0, 0, 16384, 9216}, 0.3, 1);
    fmt::print("| Screen | Pixels a cell | Shader | Processor | Processor / shader | With glow |\n");
    fmt::print("|---|--:|--:|--:|--:|--:|\n");
    std::string driver;
    for (const Size screen : {Size{1280, 720}, Size{1920, 1080}, Size{3840, 2160}}) {
        const Offscreen offscreen(screen);
        driver = Canvas::driverName();
        for (const double zoom : {-1.9, -1.1, -0.6, -0.3, 0.1, 1.2, 2.3, 3.3, 4.5, 6.5}) printRow(soup, screen, zoom);
    }
    fmt::print("\nDrawn by {}.\n", driver);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
