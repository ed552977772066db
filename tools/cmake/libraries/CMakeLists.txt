# Builds the third-party libraries alone, so that every checkout can share them: give this build's
# folder to the project as YOKOTAME_LIBRARIES.
cmake_minimum_required(VERSION 3.22)
project(YokotameLibraries LANGUAGES CXX C)

set(NAMES fmt hwy SDL2 freetype SDL2_ttf imgui stb CLI11 nlohmann_json cereal utf8cpp utf8proc gif
  CACHE STRING "The libraries to build")
include(../BuildLibraries.cmake)

foreach(name IN LISTS NAMES)
  yokotame_build_library(${name})
  get_target_property(targets ${name}::${name} ALIASED_TARGET)
  if(targets STREQUAL SDL2-static)
    set_target_properties(SDL2-static PROPERTIES EXCLUDE_FROM_ALL OFF)
    list(APPEND targets sdl-build-options)
  endif()
  export(TARGETS ${targets} NAMESPACE ${name}:: FILE ${name}.cmake)

  get_property(source GLOBAL PROPERTY YOKOTAME_SOURCE_OF_${name})
  file(GLOB licences LIST_DIRECTORIES OFF ${source}/LICENSE* ${source}/COPYING)
  if(name STREQUAL freetype)
    set(licences ${source}/docs/FTL.TXT) # Its LICENSE.TXT only offers this one or the GPL.
  endif()
  list(GET licences 0 licence)
  configure_file(${licence} licences/${name} COPYONLY)
endforeach()
