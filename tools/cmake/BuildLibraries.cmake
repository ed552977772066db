# yokotame_build_library(NAME) downloads a pinned release, and makes the target NAME::NAME from it.
# -DFETCHCONTENT_SOURCE_DIR_<NAME>=DIR gives the source with no download.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

set(fmt_release fmtlib/fmt 9.1.0)
set(hwy_release google/highway 1.0.3)
set(SDL2_release libsdl-org/SDL release-2.26.5)
set(freetype_release freetype/freetype VER-2-12-1)
set(SDL2_ttf_release libsdl-org/SDL_ttf release-2.20.1)
set(imgui_release ocornut/imgui v1.86)
set(stb_release nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
set(CLI11_release CLIUtils/CLI11 v2.1.2)
set(nlohmann_json_release nlohmann/json v3.11.2)
set(cereal_release USCiLab/cereal v1.3.2)
set(utf8cpp_release nemtrif/utfcpp v3.2.3)
set(utf8proc_release JuliaStrings/utf8proc v2.8.0)
set(doctest_release doctest/doctest v2.4.9)
set(gif_archive downloads.sourceforge.net/giflib/giflib-5.2.1)

# Gives the folder of a library's source. Its own CMake files are not read.
function(yokotame_fetch name result)
  set(archive ${${name}_archive})
  if(NOT archive)
    list(JOIN ${name}_release /archive/ archive)
    string(PREPEND archive github.com/)
  endif()
  string(TOUPPER FETCHCONTENT_SOURCE_DIR_${name} local_source)
  if(NOT ${local_source})
    message(NOTICE "This system lacks ${name}, so ${archive}.tar.gz is downloaded. "
      "On Debian, tools/play and tools/test install the packages instead.")
  endif()
  FetchContent_Declare(${name} URL https://${archive}.tar.gz SOURCE_SUBDIR none)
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
  target_compile_features(${name} PRIVATE cxx_std_20)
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
  target_compile_definitions(SDL2 PRIVATE SDL_HAVE_RLE=0 SDL_HAVE_YUV=0 SDL_HAVE_BLIT_AUTO=0)
endfunction()

function(yokotame_build_sdl source)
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
  foreach(off SHARED TEST VULKAN SENSOR POWER)
    set(SDL_${off} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
  add_subdirectory(${source} ${PROJECT_BINARY_DIR}/libraries/SDL2 EXCLUDE_FROM_ALL)
  set_target_properties(SDL2-static PROPERTIES EXPORT_NAME SDL2)
  target_compile_options(SDL2-static PRIVATE -w $<$<CONFIG:Release>:-O1>)
  if(NOT TARGET SDL2::SDL2)
    add_library(SDL2::SDL2 ALIAS SDL2-static)
  endif()
endfunction()

# Only the part that reads bitmap fonts.
function(yokotame_build_freetype source)
  set(config ${PROJECT_BINARY_DIR}/libraries/freetype)
  file(CONFIGURE OUTPUT ${config}/modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, bdf_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, pcf_driver_class)
]])
  file(CONFIGURE OUTPUT ${config}/options.h CONTENT [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_USE_LZW
#undef FT_CONFIG_OPTION_USE_ZLIB
]])
  set(sources base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftstroke
    base/ftsystem bdf/bdf pcf/pcf)
  list(TRANSFORM sources REPLACE ".+" "${source}/src/\\0.c")
  yokotame_build_static(freetype ${source}/include ${sources})
  target_include_directories(freetype PRIVATE ${config})
  target_compile_options(freetype PRIVATE -Os)
  target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY
    "FT_CONFIG_MODULES_H=<modules.h>" "FT_CONFIG_OPTIONS_H=<options.h>")
endfunction()

function(yokotame_build_sdl_ttf source)
  if(NOT TARGET freetype::freetype)
    yokotame_build_library(freetype)
  endif()
  yokotame_build_static(SDL2_ttf ${source} ${source}/SDL_ttf.c)
  target_compile_options(SDL2_ttf PRIVATE -Os)
  target_compile_definitions(SDL2_ttf PRIVATE TTF_USE_SDF=0)
  target_link_libraries(SDL2_ttf PUBLIC SDL2::SDL2 PRIVATE freetype::freetype)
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
  set_property(GLOBAL PROPERTY YOKOTAME_SOURCE_OF_${name} ${source})
  if(name STREQUAL SDL2)
    yokotame_build_sdl(${source})
  elseif(name STREQUAL freetype)
    yokotame_build_freetype(${source})
  elseif(name STREQUAL SDL2_ttf)
    yokotame_build_sdl_ttf(${source})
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
      CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n\
#define STB_IMAGE_IMPLEMENTATION\n#define STBI_ONLY_PNG\n#define STBI_NO_STDIO\n#include <stb_image.h>\n")
    yokotame_build_static(stb ${source} ${PROJECT_BINARY_DIR}/libraries/stb.cpp)
  elseif(name STREQUAL utf8proc)
    yokotame_build_static(utf8proc ${source} ${source}/utf8proc.c)
    target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
  elseif(name STREQUAL gif)
    file(GLOB sources ${source}/egif_lib.c ${source}/gif_err.c ${source}/gif_hash.c
      ${source}/gifalloc.c ${source}/openbsd-reallocarray.c)
    yokotame_build_static(gif ${source} ${sources})
  elseif(name STREQUAL utf8cpp AND EXISTS ${source}/source)
    yokotame_build_headers(${name} ${source}/source)
  elseif(name STREQUAL doctest)
    yokotame_build_headers(${name} ${source})
  else()
    yokotame_build_headers(${name} ${source}/include)
  endif()
endfunction()
