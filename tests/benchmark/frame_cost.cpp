// The processor time that the renderer takes for a frame, at the worst: a soup that fills the screen, with a new
// raster and a new camera every frame. It counts every thread, so a software OpenGL's work is included.

#include <fmt/core.h>

#include <cmath>
#include <ctime>

#include "core/soup.hpp"
#include "render/offscreen.hpp"
#include "render/renderer.hpp"

#include "render/gl.hpp"

namespace lifescope {
namespace {

double millisecondsPerFrame(Renderer& renderer, const Pattern& soup, Size screen, double zoom) {
    constexpr int frames = 20;
    Scene scene{.camera = {Place::middleOf(*soup.bounds()), zoom}, .screen = screen};
    const Viewport viewport = viewportFor(scene.camera, screen);
    const std::array rasters{std::make_shared<Raster>(soup.sample(viewport)),
                             std::make_shared<Raster>(soup.translated({64, 0}).sample(viewport))};
    std::clock_t start = 0;
    for (int frame = -4; frame < frames; ++frame) {
        if (frame == 0) start = std::clock();
        scene.raster = rasters.at(frame & 1);
        scene.generation += 1;
        scene.camera = scene.camera.panned({0.3, 0.2});
        renderer.draw(scene);
        lifescope::glFinish();
    }
    return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames;
}

}  // namespace
}  // namespace lifescope

int main() try {
    using namespace lifescope;
    const Pattern soup = makeSoup({0, 0, 8192, 5120}, 0.3, 1);
    fmt::print("{:>10} {:>15} {:>13}\n", "size", "pixels a cell", "ms a frame");
    for (const Size screen : {Size{1280, 720}, Size{1920, 1080}}) {
        const Offscreen offscreen(screen);
        Renderer renderer;
        for (const double zoom : {-1.9, -1.1, -0.6, -0.3, 0.1, 1.2, 2.3, 3.3, 4.5, 6.5}) {
            fmt::print("{:>5}x{:<4} {:>15.2f} {:>13.1f}\n", screen.width, screen.height, std::exp2(zoom),
                       millisecondsPerFrame(renderer, soup, screen, zoom));
        }
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
