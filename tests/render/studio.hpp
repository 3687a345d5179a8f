#pragma once

#include <doctest/doctest.h>

#include <cstdlib>

#include "core/pattern.hpp"
#include "render/offscreen.hpp"
#include "render/renderer.hpp"

namespace lifescope {

/// A renderer off screen, and the scene that it draws next.
struct Studio {
    static constexpr Size size{160, 96};

    Offscreen offscreen{size};
    Renderer renderer;
    Scene scene{.screen = size};

    /// Draws the last raster again, a frame later.
    Image redraw() {
        scene.seconds += 1.0 / 60;
        renderer.draw(scene);
        CHECK(takeGlError() == 0);
        return readPixels(size);
    }

    Image draw(const Pattern& cells) {
        scene.raster = std::make_shared<Raster>(cells.sample(viewportFor(scene.camera, size, scene.quality)));
        return redraw();
    }

    Image drawNextGeneration(const Pattern& cells) {
        scene.generation += 1;
        return draw(cells);
    }

    Colour colourOf(const Image& image, const Point& cell) const {
        const Pixels pixel = scene.camera.toScreen({cell, {0.5, 0.5}}, size);
        return image.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }
};

inline int channelDistance(Colour a, Colour b) {
    int distance = 0;
    for (const int shift : {0, 8, 16}) {
        distance =
            std::max(distance, std::abs(static_cast<int>(a >> shift & 0xFF) - static_cast<int>(b >> shift & 0xFF)));
    }
    return distance;
}

/// In levels of 255.
struct Difference {
    int largest = 0;
    double mean = 0;

    Difference(const Image& a, const Image& b) {
        for (size_t i = 0; i < a.pixels.size(); ++i) {
            const int distance = channelDistance(a.pixels[i], b.pixels[i]);
            largest = std::max(largest, distance);
            mean += distance / static_cast<double>(a.pixels.size());
        }
    }
};

inline Pattern cellAt(const Point& cell, State state = 1) {
    return Pattern::filled({cell.x, cell.y, 1, 1}, state);
}

}  // namespace lifescope
