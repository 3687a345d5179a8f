#pragma once

#include <memory>

#include "core/rule.hpp"
#include "view/caption.hpp"
#include "view/detail.hpp"
#include "view/look.hpp"

namespace lifescope {

/// Everything that one picture shows.
struct Scene {
    /// The newest raster, from viewportFor() with this camera or an earlier one. Null draws an empty world.
    /// Work is saved for as long as the pointer stays the same.
    std::shared_ptr<const Raster> raster;
    BigInt generation;  ///< The raster's. Ages and trails follow it, and start afresh when it goes back.
    Rule rule;
    Camera camera;
    Size screen;
    Look look;
    Caption caption;
    double seconds = 0;  ///< Any steady clock, for fades; in a video, the frame number over the rate.
    Quality quality = Quality::Live;
};

/// Where the pixels between texels and screen are worked out. A software OpenGL does it faster in our own loops.
enum class Scaling { Automatic, Shader, Processor };

/// Draws scenes with the OpenGL 3.3 context that is current, which must outlive it. The same scenes in the same
/// order give the same pixels. Ask for a framebuffer without depth, stencil or multisampling: they are not used, and
/// they turn off llvmpipe's fast paths.
class Renderer {
public:
    /// Throws Error if the context is older than OpenGL 3.3.
    explicit Renderer(Scaling scaling = Scaling::Automatic);
    ~Renderer();

    /// Sets the viewport and covers every pixel of the bound framebuffer, so there is no need to clear it.
    void draw(const Scene& scene);
    /// Whether the last scene would look different later, as a fade is under way.
    bool animating() const;
    /// Drops ages and trails, for when another pattern is opened.
    void forgetHistory();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The bound framebuffer's pixels. For a screenshot, call it between Renderer::draw() and the overlay.
Image readPixels(Size screen);

/// The oldest OpenGL error not yet asked for; 0 if there is none.
unsigned takeGlError();

}  // namespace lifescope
