#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <string_view>

namespace lifescope {

/// Two files of shaders/, linked. The setters need the program to be in use.
class Program {
public:
    /// Throws Error with the driver's message.
    Program(std::string_view vertexFile, std::string_view fragmentFile);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    void use() const;
    void set(const char* uniform, double value) const;
    void set(const char* uniform, glm::dvec2 value) const;
    void set(const char* uniform, glm::dvec4 value) const;

private:
    unsigned id_;
};

}  // namespace lifescope
