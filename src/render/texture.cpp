#include "render/texture.hpp"

#include <algorithm>
#include <utility>

#include "render/gl.hpp"

namespace lifescope {

Texture::Texture(Texture&& other) noexcept : id_(std::exchange(other.id_, 0)), size_(std::exchange(other.size_, {})) {}

Texture& Texture::operator=(Texture&& other) noexcept {
    std::swap(id_, other.id_);
    std::swap(size_, other.size_);
    return *this;
}

Texture::~Texture() {
    if (id_ != 0) glDeleteTextures(1, &id_);
}

void Texture::upload(const Image& image, Filter filter) {
    if (id_ == 0) glGenTextures(1, &id_);
    glBindTexture(GL_TEXTURE_2D, id_);
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, which, filter == Filter::Linear ? GL_LINEAR : GL_NEAREST);
    }
    for (const GLenum which : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, which, GL_CLAMP_TO_EDGE);
    const auto [width, height] = image.size;
    if (std::exchange(size_, image.size) == image.size) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, image.pixels.data());
    } else {
        // With GL_RGBA rather than GL_RGBA8, Mesa keeps our byte order, which is the window's, and only copies.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, image.pixels.data());
    }
}

void Texture::uploadCorner(const Image& image) {
    const auto [width, height] = image.size;
    if (width > size_.width || height > size_.height)
        upload(Image({std::max(width, size_.width), std::max(height, size_.height)}));
    glBindTexture(GL_TEXTURE_2D, id_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, image.pixels.data());
}

SampledImage downloadTexture(unsigned id) {
    glBindTexture(GL_TEXTURE_2D, id);
    Size size;
    GLint filter = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &size.width);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &size.height);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, &filter);
    SampledImage texture{Image(size), filter == GL_LINEAR ? Filter::Linear : Filter::Nearest};
    glGetTexImage(GL_TEXTURE_2D, 0, GL_BGRA, GL_UNSIGNED_BYTE, texture.image.pixels.data());
    return texture;
}

}  // namespace lifescope
