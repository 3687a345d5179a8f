cmake_minimum_required(VERSION 3.25)
project(lifescope VERSION 1.0.0 DESCRIPTION "A real-time viewer for the Game of Life and its relatives" LANGUAGES C CXX)

option(LIFESCOPE_TESTS "Build the tests and benchmarks" ON)
option(LIFESCOPE_WERROR "Treat warnings as errors" OFF)
set(LIFESCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/targets.cmake)
include(third_party/dependencies.cmake)

add_subdirectory(src)
include(cmake/install.cmake)
if(LIFESCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
