# The third-party libraries. yokotame_require(NAME) makes the target NAME::NAME, from
#   1. the folder YOKOTAME_LIBRARIES, if it is set and has that one (see libraries/CMakeLists.txt),
#   2. the system, or
#   3. the pinned release below. -DFETCHCONTENT_SOURCE_DIR_<NAME>=DIR gives its source with no download.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

set(fmt_release fmtlib/fmt 9.1.0)
set(hwy_release google/highway 1.0.3)
set(SDL2_release libsdl-org/SDL release-2.26.5)
set(imgui_release ocornut/imgui v1.86)
set(stb_release nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
set(CLI11_release CLIUtils/CLI11 v2.1.2)
set(nlohmann_json_release nlohmann/json v3.11.2)
set(doctest_release doctest/doctest v2.4.9)

# Gives the folder of a library's source. Its own CMake files are not read.
function(yokotame_fetch name result)
  list(JOIN ${name}_release /archive/ archive)
  string(TOUPPER FETCHCONTENT_SOURCE_DIR_${name} local_source)
  if(NOT ${local_source})
    message(NOTICE "This system lacks ${name}, so github.com/${archive}.tar.gz is downloaded. "
      "On Debian, tools/play and tools/test install the packages instead.")
  endif()
  FetchContent_Declare(${name} URL https://github.com/${archive}.tar.gz SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  FetchContent_GetProperties(${name} SOURCE_DIR source)
  set(${result} ${source} PARENT_SCOPE)
endfunction()

# The arguments after the folder of headers are the sources.
function(yokotame_build_static name headers)
  add_library(${name} STATIC ${ARGN})
  add_library(${name}::${name} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC $<BUILD_INTERFACE:${headers}>)
  target_compile_options(${name} PRIVATE -w $<$<CONFIG:Release>:-O2>)
endfunction()

function(yokotame_build_headers name headers)
  add_library(${name} INTERFACE)
  add_library(${name}::${name} ALIAS ${name})
  target_include_directories(${name} SYSTEM INTERFACE ${headers})
endfunction()

# SDL's own CMake files take minutes to probe Emscripten, for which it has a ready-made header.
function(yokotame_build_web_sdl source)
  list(TRANSFORM ARGN REPLACE ".+" "${source}/src/\\0/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB sources ${patterns})
  yokotame_build_static(SDL2 ${source}/include ${sources})
  target_compile_options(SDL2 PRIVATE -Os -fwrapv-pointer)
endfunction()

function(yokotame_build_sdl source)
  enable_language(C)
  if(EMSCRIPTEN)
    yokotame_build_web_sdl(${source} . atomic audio audio/disk audio/dummy
      audio/emscripten cpuinfo dynapi events file filesystem/emscripten haptic haptic/dummy hidapi
      joystick joystick/emscripten libm loadso/dlopen locale locale/emscripten misc misc/emscripten
      power power/emscripten render render/opengles2 render/software sensor sensor/dummy stdlib
      thread thread/generic timer timer/unix video video/dummy video/emscripten video/offscreen
      video/yuv2rgb)
    return()
  endif()
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  foreach(off SHARED TEST HIDAPI VULKAN SENSOR POWER)
    set(SDL_${off} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
  add_subdirectory(${source} ${PROJECT_BINARY_DIR}/libraries/SDL2 EXCLUDE_FROM_ALL)
  set_target_properties(SDL2-static PROPERTIES EXPORT_NAME SDL2)
  add_library(SDL2::SDL2 ALIAS SDL2-static)
endfunction()

function(yokotame_build_imgui source)
  file(GLOB backends ${source}/backends/imgui_impl_sdl*.cpp)
  list(FILTER backends INCLUDE REGEX "_sdl(renderer)?2?\\.cpp$")
  file(GLOB sources ${source}/imgui*.cpp)
  yokotame_build_static(imgui ${source} ${sources} ${backends})
  target_compile_definitions(imgui PRIVATE IMGUI_DISABLE_DEMO_WINDOWS)
  target_link_libraries(imgui PUBLIC SDL2::SDL2)
endfunction()

function(yokotame_build_library name)
  yokotame_fetch(${name} source)
  if(name STREQUAL SDL2)
    yokotame_build_sdl(${source})
  elseif(name STREQUAL imgui)
    yokotame_build_imgui(${source})
  elseif(name STREQUAL fmt)
    yokotame_build_static(fmt ${source}/include ${source}/src/format.cc)
  elseif(name STREQUAL hwy)
    file(GLOB sources ${source}/hwy/*.cc)
    list(FILTER sources INCLUDE REGEX "/(abort|aligned_allocator|per_target|print|targets)\\.cc$")
    yokotame_build_static(hwy ${source} ${sources})
  elseif(name STREQUAL stb)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/libraries/stb.cpp
      CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
    yokotame_build_static(stb ${source} ${PROJECT_BINARY_DIR}/libraries/stb.cpp)
  elseif(name STREQUAL doctest)
    yokotame_build_headers(${name} ${source})
  else()
    yokotame_build_headers(${name} ${source}/include)
  endif()
endfunction()

# Neither stb nor Dear ImGui comes with CMake files.
function(yokotame_find_stb)
  find_path(YOKOTAME_STB_HEADERS stb_image_write.h PATH_SUFFIXES stb)
  find_library(YOKOTAME_STB_LIBRARY stb)
  if(YOKOTAME_STB_HEADERS AND YOKOTAME_STB_LIBRARY)
    add_library(stb::stb INTERFACE IMPORTED)
    target_link_libraries(stb::stb INTERFACE ${YOKOTAME_STB_LIBRARY})
    target_include_directories(stb::stb INTERFACE ${YOKOTAME_STB_HEADERS})
  endif()
endfunction()

function(yokotame_find_imgui)
  find_path(YOKOTAME_IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui)
  find_library(YOKOTAME_IMGUI_LIBRARY imgui)
  set(backends ${YOKOTAME_IMGUI_HEADERS}/backends)
  # Before 1.89, Debian's library lacks the SDL_Renderer backend, and ships its source instead.
  set(YOKOTAME_IMGUI_BACKEND
    /usr/share/doc/libimgui-dev/examples/backends/imgui_impl_sdlrenderer.cpp
    CACHE FILEPATH "The source of the SDL_Renderer backend, for a Dear ImGui before 1.89")
  if(NOT YOKOTAME_IMGUI_LIBRARY OR NOT (EXISTS ${backends}/imgui_impl_sdlrenderer2.h
      OR (EXISTS ${backends}/imgui_impl_sdlrenderer.h AND EXISTS ${YOKOTAME_IMGUI_BACKEND})))
    return()
  endif()
  add_library(imgui_system INTERFACE)
  add_library(imgui::imgui ALIAS imgui_system)
  target_include_directories(imgui_system SYSTEM INTERFACE ${YOKOTAME_IMGUI_HEADERS})
  if(NOT EXISTS ${backends}/imgui_impl_sdlrenderer2.h)
    add_library(imgui_renderer STATIC ${YOKOTAME_IMGUI_BACKEND})
    target_include_directories(imgui_renderer PRIVATE ${YOKOTAME_IMGUI_HEADERS} ${backends})
    target_link_libraries(imgui_renderer PRIVATE SDL2::SDL2)
    target_link_libraries(imgui_system INTERFACE imgui_renderer)
  endif()
  target_link_libraries(imgui_system INTERFACE ${YOKOTAME_IMGUI_LIBRARY} SDL2::SDL2)
  find_library(YOKOTAME_STB_LIBRARY stb) # Debian's Dear ImGui calls it.
  if(YOKOTAME_STB_LIBRARY)
    target_link_libraries(imgui_system INTERFACE ${YOKOTAME_STB_LIBRARY})
  endif()
endfunction()

function(yokotame_require name)
  string(TOUPPER FETCHCONTENT_SOURCE_DIR_${name} local_source)
  if(TARGET ${name}::${name})
    return()
  elseif(YOKOTAME_LIBRARIES AND EXISTS ${YOKOTAME_LIBRARIES}/${name}.cmake)
    include(${YOKOTAME_LIBRARIES}/${name}.cmake)
  elseif(${local_source} OR EMSCRIPTEN)
    # Emscripten's own packages would download other versions.
  elseif(COMMAND yokotame_find_${name})
    cmake_language(CALL yokotame_find_${name})
  else()
    find_package(${name} CONFIG QUIET)
  endif()
  if(NOT TARGET ${name}::${name})
    yokotame_build_library(${name})
  endif()
endfunction()
