#include "render/texture.hpp"

#include <epoxy/gl.h>

#include <utility>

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

}  // namespace lifescope
