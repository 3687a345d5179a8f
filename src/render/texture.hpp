#pragma once

#include "core/image.hpp"

namespace lifescope {

enum class Filter { Nearest, Linear };

/// An image held by the current OpenGL context. Its top row is at v = 0, as Dear ImGui expects.
class Texture {
public:
    Texture() = default;
    explicit Texture(const Image& image, Filter filter = Filter::Linear) { upload(image, filter); }
    Texture(Texture&& other) noexcept;
    Texture& operator=(Texture&& other) noexcept;
    ~Texture();

    void upload(const Image& image, Filter filter = Filter::Linear);
    /// Replaces the top-left part, and grows only if that does not fit.
    void uploadCorner(const Image& image);

    /// OpenGL's name for it, which is what an ImTextureID holds; 0 before the first upload.
    unsigned id() const { return id_; }
    Size size() const { return size_; }

private:
    unsigned id_ = 0;
    Size size_;
};

struct SampledImage {
    Image image;
    Filter filter = Filter::Linear;
};

/// What any texture of the current context holds.
SampledImage downloadTexture(unsigned id);

}  // namespace lifescope
