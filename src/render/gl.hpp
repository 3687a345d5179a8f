// The OpenGL functions that are used, as pointers that loadGl() fills. A loader library would bind thousands of symbols
// at every start, which takes longer than `lifescope run` needs to read a small file.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

// clang-format off
#define LIFESCOPE_GL_FUNCTIONS(X) \
    X(glActiveTexture) X(glAttachShader) X(glBindBuffer) X(glBindFramebuffer) X(glBindTexture) X(glBindVertexArray) \
    X(glBlendEquation) X(glBlendFunc) X(glBlitFramebuffer) X(glBufferData) X(glClear) X(glClearColor) \
    X(glCompileShader) X(glCreateProgram) X(glCreateShader) X(glDeleteBuffers) X(glDeleteFramebuffers) \
    X(glDeleteProgram) X(glDeleteShader) X(glDeleteTextures) X(glDeleteVertexArrays) X(glDisable) X(glDrawArrays) \
    X(glDrawArraysInstanced) X(glEnable) X(glEnableVertexAttribArray) X(glFinish) X(glFramebufferTexture2D) \
    X(glGenBuffers) X(glGenFramebuffers) X(glGenTextures) X(glGenVertexArrays) X(glGetError) X(glGetIntegerv) \
    X(glGetProgramInfoLog) X(glGetProgramiv) X(glGetString) X(glGetTexImage) X(glGetTexLevelParameteriv) \
    X(glGetTexParameteriv) X(glGetUniformLocation) X(glLinkProgram) X(glReadPixels) X(glScissor) X(glShaderSource) \
    X(glTexImage2D) X(glTexParameteri) X(glTexSubImage2D) X(glUniform1f) X(glUniform2f) X(glUniform4f) \
    X(glUseProgram) X(glVertexAttribDivisor) X(glVertexAttribPointer) X(glViewport)
// clang-format on

namespace lifescope {

#define LIFESCOPE_DECLARE_GL(name) inline decltype(&::name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
LIFESCOPE_GL_FUNCTIONS(LIFESCOPE_DECLARE_GL)

}  // namespace lifescope
