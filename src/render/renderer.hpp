#pragma once

#include <memory>

#include "render/scene.hpp"

namespace lifescope {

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

/// Sets a rectangle of the bound framebuffer, counted from its bottom-left corner, and leaves the scissor on it.
void fillPixels(int x, int y, Size size, float red, float green, float blue);

/// The oldest OpenGL error not yet asked for; 0 if there is none.
unsigned takeGlError();

}  // namespace lifescope
