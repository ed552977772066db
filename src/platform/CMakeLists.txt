yokotame_require(fmt)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(WIN32)
  file(GLOB own_sources CONFIGURE_DEPENDS windows/*.cpp threads/*.cpp)
elseif(EMSCRIPTEN)
  # Emscripten has most of POSIX. A file in web/ takes the place of the one with its name.
  file(GLOB own_sources CONFIGURE_DEPENDS web/*.cpp)
  list(TRANSFORM own_sources REPLACE "/web/([^/]+)$" "/posix/\\1" OUTPUT_VARIABLE replaced)
  file(GLOB posix_sources CONFIGURE_DEPENDS posix/*.cpp)
  list(REMOVE_ITEM posix_sources ${replaced})
  list(APPEND own_sources ${posix_sources})
else()
  file(GLOB own_sources CONFIGURE_DEPENDS posix/*.cpp threads/*.cpp)
endif()
add_library(yokotame_platform STATIC ${sources} ${own_sources})
yokotame_configure(yokotame_platform)
target_link_libraries(yokotame_platform PUBLIC yokotame_text PRIVATE fmt::fmt)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(yokotame_platform PUBLIC Threads::Threads)
endif()

if(NOT YOKOTAME_PROGRAM AND NOT YOKOTAME_TESTS)
  return()
endif()

# job.hpp
yokotame_require(cereal)
add_library(yokotame_jobs INTERFACE)
target_link_libraries(yokotame_jobs INTERFACE yokotame_platform cereal::cereal)

# assets.hpp
set(folder ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder}
  ${folder}/drills/* ${folder}/fonts/* ${folder}/movies/*)
list(REMOVE_ITEM names fonts/LICENSE)
if(EMSCRIPTEN)
  list(FILTER names EXCLUDE REGEX /late/) # The page fetches these when they are wanted.
endif()
add_library(yokotame_assets STATIC assets/assets.cpp ${CMAKE_CURRENT_BINARY_DIR}/all_assets.cpp)
set(rows "")
foreach(name IN LISTS names)
  set(file ${folder}/${name})
  if(EMSCRIPTEN AND name MATCHES "(misaki|mplus10)\\.bdf$")
    # Every visitor downloads these, and the picture has no Japanese but its messages.
    file(GLOB catalogues CONFIGURE_DEPENDS ${folder}/locale/*.po)
    set(cutter ${PROJECT_SOURCE_DIR}/tools/cmake/cut_pixel_font.py)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${CMAKE_MATCH_0})
    add_custom_command(OUTPUT ${file} DEPENDS ${folder}/${name} ${catalogues} ${cutter} VERBATIM
      COMMAND python3 ${cutter} ${folder}/${name} ${file} ${catalogues})
  endif()
  yokotame_embed(yokotame_assets ${name} ${file})
endforeach()
configure_file(assets/all_assets.cpp.in all_assets.cpp @ONLY)
yokotame_configure(yokotame_assets)

if(NOT YOKOTAME_PROGRAM)
  return()
endif()

# host.hpp
yokotame_require(SDL2)
add_library(yokotame_host STATIC host/$<IF:$<PLATFORM_ID:Emscripten>,browser,desktop>.cpp)
yokotame_configure(yokotame_host)
target_link_libraries(yokotame_host PRIVATE yokotame_assets yokotame_platform SDL2::SDL2)
