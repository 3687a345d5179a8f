#include "render/renderer.hpp"

#include <fmt/core.h>

#include <glm/common.hpp>
#include <tuple>
#include <utility>

#include "core/error.hpp"
#include "render/canvas.hpp"
#include "render/caption_image.hpp"
#include "render/colourist.hpp"
#include "render/glow.hpp"
#include "render/pixel_copier.hpp"
#include "render/soft_scaler.hpp"

#include "render/gl.hpp"

namespace lifescope {

struct Renderer::Parts {
    bool scalesOnProcessor = false;
    Canvas canvas;
    Colourist colourist;
    SoftScaler scaler;
    Image strip;
    PixelCopier copier;

    // What the last mosaic became. An unchanged scene is drawn again from these, or else scaled again.
    std::optional<CellBoxes> boxes;
    Texture picture, glow;

    Texture caption;
    std::tuple<std::string, const Theme*, Size> captionSource;

    void prepare(const Scene& scene) {
        const Mosaic& mosaic = colourist.mosaic();
        boxes.reset();
        if (mosaic.shape.gaps >= 1) {
            // In software a quad costs about 1 µs and each of its pixels 8 ns, which the scaler soon beats.
            const double maxPixels = scalesOnProcessor ? 0.1 * static_cast<double>(scene.screen.area()) : 1e9;
            boxes = cellBoxesOf(mosaic, colourist.texels(), scene.screen, scalesOnProcessor ? 1000 : 10'000, maxPixels);
        }
        if (!boxes && !scalesOnProcessor) picture.upload(colourist.texels());
        if (scene.look.glow) glow.upload(glowOf(mosaic, colourist.texels(), scene.screen));
    }

    void drawCells(Size screen) {
        const Mosaic& mosaic = colourist.mosaic();
        if (boxes) {
            canvas.clear(mosaic.background);
            canvas.drawBoxes(boxes->lines);
            canvas.drawBoxes(boxes->cells, mosaic.shape.radius);
        } else if (scalesOnProcessor) {
            scaleInStrips(screen);
        } else {
            canvas.drawMosaic(mosaic, picture);
        }
    }

    void scaleInStrips(Size screen) {
        constexpr int stripPixels = 40'000;
        const int stripRows = stripPixels / screen.width + 1;
        scaler.begin(colourist.mosaic(), screen.width);
        for (int top = 0; top < screen.height; top += stripRows) {
            reshape(strip, {screen.width, std::min(stripRows, screen.height - top)});
            scaler.scale(colourist, top, strip);
            copier.toScreen(strip, 0, screen.height - top);
        }
    }

    void drawCaption(const Scene& scene) {
        const std::tuple source{scene.caption.text, scene.look.theme, scene.screen};
        if (std::exchange(captionSource, source) != source) {
            caption.upload(captionImage(scene.caption.text, *scene.look.theme, scene.screen), Filter::Nearest);
        }
        // High enough to clear a video player's controls, and the window's.
        const Pixels corner = glm::floor((extentOf(scene.screen) - extentOf(caption.size())) * Pixels(0.5, 0.87));
        canvas.drawImage(caption, corner, extentOf(caption.size()), Blend::Over, scene.caption.opacity);
    }
};

Renderer::Renderer(Scaling scaling) : parts_(std::make_unique<Parts>()) {
    parts_->scalesOnProcessor = scaling == Scaling::Automatic ? Canvas::isSoftware() : scaling == Scaling::Processor;
}

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene) {
    if (scene.screen.width <= 0 || scene.screen.height <= 0) return;
    Canvas& canvas = parts_->canvas;
    canvas.begin(scene.screen);
    if (parts_->colourist.update(scene)) parts_->prepare(scene);
    parts_->drawCells(scene.screen);
    if (scene.look.glow) {
        canvas.drawImage(parts_->glow, Pixels(0), extentOf(scene.screen),
                         scene.look.theme->isLight() ? Blend::Darken : Blend::Lighten);
    }
    canvas.drawBoxes(borderBoxesOf(scene));
    if (!scene.caption.text.empty() && scene.caption.opacity > 0) parts_->drawCaption(scene);
}

bool Renderer::animating() const {
    return parts_->colourist.animating();
}

void Renderer::forgetHistory() {
    parts_->colourist.forgetHistory();
}

Image readPixels(Size screen) {
    Image image(screen);
    PixelCopier::fromScreen(image, 0, screen.height);
    for (Colour& pixel : image.pixels) pixel |= opaque;
    return image;
}

void fillPixels(int x, int y, Size size, float red, float green, float blue) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(x, y, size.width, size.height);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

unsigned takeGlError() {
    return glGetError();
}

}  // namespace lifescope
