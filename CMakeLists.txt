cmake_minimum_required(VERSION 3.22)
project(Yokotame VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Sega's 1988 arcade Tetris rules, frame by frame, with an AI on the lever")

option(YOKOTAME_PROGRAM "Build the yokotame program (needs SDL2)" ${PROJECT_IS_TOP_LEVEL})
option(YOKOTAME_TESTS "Build the tests" OFF)
option(YOKOTAME_UNITY "Compile each target as a few large files: quicker from scratch" ON)
option(YOKOTAME_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/tools/cmake)
include(Targets)

add_subdirectory(src/game)
add_subdirectory(src/formats)
add_subdirectory(src/ai)
if(YOKOTAME_PROGRAM)
  add_subdirectory(src/sim)
  add_subdirectory(src/app)
  add_subdirectory(src/cli)
endif()
if(YOKOTAME_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
