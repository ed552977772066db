yokotame_require(fmt)

yokotame_library(text)
target_link_libraries(yokotame_text PRIVATE fmt::fmt)

# The library alone speaks only English, and so needs no gettext.
set(rows "")
if(YOKOTAME_PROGRAM OR YOKOTAME_TESTS)
  find_program(YOKOTAME_MSGFMT msgfmt REQUIRED)
  file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/locale/*.po)
  foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM code)
    add_custom_command(OUTPUT ${code}.mo DEPENDS ${catalogue} VERBATIM
      COMMAND ${YOKOTAME_MSGFMT} --check-format --endianness=little --no-hash -o ${code}.mo ${catalogue})
    yokotame_embed(yokotame_text ${code} ${CMAKE_CURRENT_BINARY_DIR}/${code}.mo)
  endforeach()
endif()
configure_file(built_in_catalogues.cpp.in built_in_catalogues.cpp @ONLY)
target_sources(yokotame_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in_catalogues.cpp)
