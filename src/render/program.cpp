#include "render/program.hpp"

#include <fmt/core.h>

#include <array>

#include "core/embedded.hpp"
#include "core/error.hpp"

#include "render/gl.hpp"

namespace lifescope {
namespace {

void attachShader(GLuint program, GLenum kind, std::string_view file) {
    const std::string source =
        fmt::format("{}{}", embeddedFile("shaders/common.glsl"), embeddedFile(fmt::format("shaders/{}", file)));
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

}  // namespace

Program::Program(std::string_view vertexFile, std::string_view fragmentFile) : id_(glCreateProgram()) {
    attachShader(id_, GL_VERTEX_SHADER, vertexFile);
    attachShader(id_, GL_FRAGMENT_SHADER, fragmentFile);
    glLinkProgram(id_);
    GLint linked = GL_FALSE;
    glGetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
    glDeleteProgram(id_);
    throw Error(fmt::format("the graphics driver rejects {} with {}: {}", vertexFile, fragmentFile, log.data()));
}

Program::~Program() {
    glDeleteProgram(id_);
}

void Program::use() const {
    glUseProgram(id_);
}

void Program::set(const char* uniform, double value) const {
    glUniform1f(glGetUniformLocation(id_, uniform), static_cast<float>(value));
}

void Program::set(const char* uniform, glm::dvec2 value) const {
    const glm::vec2 narrow(value);
    glUniform2f(glGetUniformLocation(id_, uniform), narrow.x, narrow.y);
}

void Program::set(const char* uniform, glm::dvec4 value) const {
    const glm::vec4 narrow(value);
    glUniform4f(glGetUniformLocation(id_, uniform), narrow.x, narrow.y, narrow.z, narrow.w);
}

}  // namespace lifescope
