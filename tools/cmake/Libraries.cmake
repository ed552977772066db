# The third-party libraries. yokotame_require(NAME) makes the target NAME::NAME, from
#   1. the folder YOKOTAME_LIBRARIES, if it is set and has that one (see libraries/CMakeLists.txt),
#   2. the system, or
#   3. a pinned release (see BuildLibraries.cmake).
include(${CMAKE_CURRENT_LIST_DIR}/BuildLibraries.cmake)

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
    # SDL names a folder after the build type, which was not this build's.
    get_target_property(headers ${name}::${name} INTERFACE_INCLUDE_DIRECTORIES)
    string(REPLACE "$<CONFIG>" Release headers "${headers}")
    set_target_properties(${name}::${name} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${headers}")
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
