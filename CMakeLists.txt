cmake_minimum_required(VERSION 3.22)
project(Yokotame VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Sega's 1988 arcade Tetris rules, frame by frame, with an AI on the lever")

option(YOKOTAME_PROGRAM "Build the yokotame program (needs SDL2)" ${PROJECT_IS_TOP_LEVEL})
option(YOKOTAME_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(YOKOTAME_TESTS "Build the tests" OFF)
option(YOKOTAME_UNITY "Compile each target as a few large files: quicker from scratch" ON)
option(YOKOTAME_WERROR "Treat warnings as errors" OFF)
option(YOKOTAME_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(YOKOTAME_ALL_ISAS "Compile vector code for AVX-512 and SSE4 as well as AVX2" ON)
option(YOKOTAME_FUZZ "Build the libFuzzer program (needs Clang)" OFF)

if(YOKOTAME_SANITIZE)
  # Checks on every pointer use double the time to compile, and AddressSanitizer has most of them.
  add_compile_options(-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-sanitize=alignment,null,object-size,pointer-overflow,vptr)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
elseif(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  else()
    add_compile_options(-O2) # For our folder alone: unoptimised, the AI is too slow to use.
  endif()
endif()
if(YOKOTAME_FUZZ)
  add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/tools/cmake)
include(Targets)

add_subdirectory(src/platform)
add_subdirectory(src/game)
add_subdirectory(src/formats)
add_subdirectory(src/ai)

if(YOKOTAME_SANITIZE)
  # Elsewhere, optimising takes longer than the tests would gain.
  target_compile_options(yokotame_game PRIVATE -O1)
  target_compile_options(yokotame_ai PRIVATE -O1)
endif()

# What other projects link: the engine, movies and the AI.
add_library(yokotame_all INTERFACE)
add_library(yokotame::yokotame ALIAS yokotame_all)
set_target_properties(yokotame_all PROPERTIES EXPORT_NAME yokotame)
target_link_libraries(yokotame_all INTERFACE yokotame_ai yokotame_formats)

if(YOKOTAME_PROGRAM)
  add_subdirectory(src/sim)
  add_subdirectory(src/session)
  add_subdirectory(src/art)
  add_subdirectory(src/app)
  add_subdirectory(src/cli)
endif()
if(YOKOTAME_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(YOKOTAME_INSTALL)
  include(Install)
endif()
