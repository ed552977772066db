# The third-party libraries. yokotame_require(NAME) makes the target NAME::NAME, from
#   1. the folder YOKOTAME_LIBRARIES, if it is set and has that one (see libraries/CMakeLists.txt),
#   2. the system, or
#   3. a pinned release (see BuildLibraries.cmake).
include(${CMAKE_CURRENT_LIST_DIR}/BuildLibraries.cmake)

# For a library that comes with no CMake files, the header to look for.
set(stb_header stb_image_write.h)
set(utf8proc_header utf8proc.h)
set(gif_header gif_lib.h)

function(yokotame_find_by_header name)
  string(TOUPPER YOKOTAME_${name} found)
  find_path(${found}_HEADERS ${${name}_header} PATH_SUFFIXES ${name})
  find_library(${found}_LIBRARY ${name})
  if(${found}_HEADERS AND ${found}_LIBRARY)
    add_library(${name} INTERFACE)
    add_library(${name}::${name} ALIAS ${name})
    target_link_libraries(${name} INTERFACE ${${found}_LIBRARY})
    target_include_directories(${name} SYSTEM INTERFACE ${${found}_HEADERS})
  endif()
endfunction()

function(yokotame_find_utf8cpp)
  find_path(YOKOTAME_UTF8CPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp)
  if(YOKOTAME_UTF8CPP_HEADERS)
    yokotame_build_headers(utf8cpp ${YOKOTAME_UTF8CPP_HEADERS})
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
    # SDL names a folder after the build type, which was not this build's.
    get_target_property(headers ${name}::${name} INTERFACE_INCLUDE_DIRECTORIES)
    string(REPLACE "$<CONFIG>" Release headers "${headers}")
    set_target_properties(${name}::${name} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${headers}")
  elseif(${local_source} OR EMSCRIPTEN)
    # Emscripten's own packages would download other versions.
  elseif(${name}_header)
    yokotame_find_by_header(${name})
  elseif(COMMAND yokotame_find_${name})
    cmake_language(CALL yokotame_find_${name})
  else()
    find_package(${name} CONFIG QUIET)
  endif()
  if(NOT TARGET ${name}::${name})
    yokotame_build_library(${name})
  endif()
endfunction()
