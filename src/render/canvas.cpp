#include "render/canvas.hpp"

#include <cstddef>
#include <glm/packing.hpp>

#include "render/gl.hpp"

namespace lifescope {
namespace {

glm::vec4 rgbaOf(Colour colour) {
    const glm::vec4 bgra = glm::unpackUnorm4x8(colour);
    return {bgra.z, bgra.y, bgra.x, bgra.w};
}

void setBlend(Blend blend) {
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    const GLenum kept = blend == Blend::Over ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE_MINUS_SRC_COLOR;
    glBlendFunc(blend == Blend::Darken ? GL_ZERO : GL_ONE, kept);
}

void describeBoxField(GLuint location, GLint size, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    glVertexAttribPointer(location, size, type, type != GL_FLOAT, sizeof(Box), reinterpret_cast<const void*>(offset));
    glVertexAttribDivisor(location, 1);
}

}  // namespace

Canvas::Canvas() {
    glGenVertexArrays(1, &quadArray_);
    glGenVertexArrays(1, &boxArray_);
    glGenBuffers(1, &boxBuffer_);
    glBindVertexArray(boxArray_);
    glBindBuffer(GL_ARRAY_BUFFER, boxBuffer_);
    describeBoxField(0, 2, GL_FLOAT, offsetof(Box, centre));
    describeBoxField(1, 2, GL_FLOAT, offsetof(Box, halfSize));
    describeBoxField(2, GL_BGRA, GL_UNSIGNED_BYTE, offsetof(Box, colour));
}

Canvas::~Canvas() {
    glDeleteBuffers(1, &boxBuffer_);
    glDeleteVertexArrays(1, &boxArray_);
    glDeleteVertexArrays(1, &quadArray_);
}

std::string_view Canvas::driverName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

bool Canvas::isSoftware() {
    return driverName().starts_with("llvmpipe") || driverName().starts_with("softpipe");
}

void Canvas::begin(Size screen) {
    screen_ = screen;
    glViewport(0, 0, screen.width, screen.height);
    glDisable(GL_SCISSOR_TEST);
    glActiveTexture(GL_TEXTURE0);
}

void Canvas::clear(Colour colour) const {
    const glm::vec4 rgba = rgbaOf(colour);
    glClearColor(rgba.x, rgba.y, rgba.z, rgba.w);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Canvas::drawMosaic(const Mosaic& mosaic, const Texture& texels) const {
    mosaicProgram_.use();
    mosaicProgram_.set("screen", extentOf(screen_));
    mosaicProgram_.set("area", glm::dvec4(0, 0, extentOf(screen_)));
    mosaicProgram_.set("origin", mosaic.origin);
    mosaicProgram_.set("side", mosaic.side);
    mosaicProgram_.set("footprint", mosaic.footprint());
    mosaicProgram_.set("gaps", mosaic.shape.gaps);
    mosaicProgram_.set("inset", mosaic.shape.inset);
    mosaicProgram_.set("radius", mosaic.shape.radius);
    mosaicProgram_.set("gridOpacity", mosaic.shape.gridOpacity);
    mosaicProgram_.set("background", glm::dvec4(rgbaOf(mosaic.background)));
    mosaicProgram_.set("grid", glm::dvec4(rgbaOf(mosaic.grid)));
    glDisable(GL_BLEND);
    glBindTexture(GL_TEXTURE_2D, texels.id());
    glBindVertexArray(quadArray_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Canvas::drawBoxes(std::span<const Box> boxes, double radius) const {
    if (boxes.empty()) return;
    boxProgram_.use();
    boxProgram_.set("screen", extentOf(screen_));
    boxProgram_.set("radius", radius);
    setBlend(Blend::Over);
    glBindVertexArray(boxArray_);
    glBindBuffer(GL_ARRAY_BUFFER, boxBuffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(boxes.size_bytes()), boxes.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(boxes.size()));
}

void Canvas::drawImage(const Texture& image, Pixels corner, Pixels extent, Blend blend, double opacity) const {
    imageProgram_.use();
    imageProgram_.set("screen", extentOf(screen_));
    imageProgram_.set("area", glm::dvec4(corner, extent));
    imageProgram_.set("opacity", opacity);
    setBlend(blend);
    glBindTexture(GL_TEXTURE_2D, image.id());
    glBindVertexArray(quadArray_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace lifescope
