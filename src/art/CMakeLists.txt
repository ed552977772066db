yokotame_require(PkgConfig pkg-config)
pkg_check_modules(ART_LIBRARIES IMPORTED_TARGET GLOBAL SDL2_ttf stb)
if(NOT ART_LIBRARIES_FOUND)
  yokotame_missing("SDL2_ttf and stb" "libsdl2-ttf-dev libstb-dev")
endif()

find_file(YOKOTAME_PIXEL_FONT Px_IBM_CGA.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES pc truetype/pc
  DOC "The arcade picture's font, which is read when the program runs")
if(NOT YOKOTAME_PIXEL_FONT)
  message(FATAL_ERROR "Px_IBM_CGA.ttf was not found. Install the package fonts-pc, or give the "
    "file's path with -DYOKOTAME_PIXEL_FONT=PATH.")
endif()

yokotame_library(art)
target_compile_options(yokotame_art PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(yokotame_art PRIVATE YOKOTAME_PIXEL_FONT="${YOKOTAME_PIXEL_FONT}")
target_link_libraries(yokotame_art PUBLIC yokotame_session PkgConfig::ART_LIBRARIES)
