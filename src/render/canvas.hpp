#pragma once

#include <string_view>

#include "render/boxes.hpp"
#include "render/program.hpp"
#include "render/texture.hpp"

namespace lifescope {

/// How an image joins what is under it.
enum class Blend { Over, Lighten, Darken };

/// The few ways in which the renderer puts pixels into the bound framebuffer.
class Canvas {
public:
    Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    static std::string_view driverName();
    /// Whether OpenGL runs on the processor.
    static bool isSoftware();

    /// Sets up the state that the others rely on.
    void begin(Size screen);

    // Each of these covers the screen.
    void clear(Colour colour) const;
    void drawMosaic(const Mosaic& mosaic, const Texture& texels) const;

    void drawBoxes(std::span<const Box> boxes, double radius = 0) const;
    /// The image has premultiplied alpha.
    void drawImage(const Texture& image, Pixels corner, Pixels extent, Blend blend, double opacity = 1) const;

private:
    Program mosaicProgram_{"image.vert", "mosaic.frag"};
    Program boxProgram_{"boxes.vert", "boxes.frag"};
    Program imageProgram_{"image.vert", "image.frag"};
    unsigned quadArray_ = 0, boxArray_ = 0, boxBuffer_ = 0;
    Size screen_;
};

}  // namespace lifescope
