# cmake --install, and the .deb that cpack makes.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_files ${PROJECT_SOURCE_DIR}/tools/package)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/yokotame)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/yokotame)

# A library that the system lacks, and that was built here, is installed along with ours.
set(built_libraries utf8proc) # If the system has it, this target only names its file.
set_target_properties(utf8proc PROPERTIES OUTPUT_NAME yokotame_utf8proc)
set(find_libraries "")
foreach(name fmt hwy)
  get_property(source GLOBAL PROPERTY YOKOTAME_SOURCE_OF_${name})
  if(source)
    set_target_properties(${name} PROPERTIES OUTPUT_NAME yokotame_${name})
    list(APPEND built_libraries ${name})
  else()
    string(APPEND find_libraries "find_dependency(${name})\n")
  endif()
endforeach()
configure_file(${package_files}/yokotame-config.cmake.in yokotame-config.cmake @ONLY)

install(TARGETS yokotame_all yokotame_text yokotame_platform yokotame_game yokotame_formats yokotame_ai
  ${built_libraries} EXPORT yokotame-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/yokotame TYPE INCLUDE)
install(EXPORT yokotame-targets NAMESPACE yokotame:: DESTINATION ${config_folder})
write_basic_package_version_file(yokotame-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/yokotame-config.cmake
  ${PROJECT_BINARY_DIR}/yokotame-config-version.cmake DESTINATION ${config_folder})
install(FILES LICENSE DESTINATION ${doc_folder} RENAME copyright)

# The manual page comes from running the program, and the rest is for Linux.
if(NOT YOKOTAME_PROGRAM OR NOT UNIX OR CMAKE_CROSSCOMPILING)
  return()
endif()

add_custom_command(OUTPUT yokotame.1
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:yokotame> -DVERSION=${PROJECT_VERSION}
    -DTEMPLATE=${package_files}/yokotame.1.in -DOUTPUT=yokotame.1
    -P ${CMAKE_CURRENT_LIST_DIR}/ManualPage.cmake
  DEPENDS yokotame ${package_files}/yokotame.1.in ${CMAKE_CURRENT_LIST_DIR}/ManualPage.cmake
  VERBATIM)
add_custom_target(manual_page ALL DEPENDS yokotame.1)

install(TARGETS yokotame)
install(FILES ${PROJECT_BINARY_DIR}/yokotame.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${package_files}/yokotame.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/icon/yokotame.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md README.ja.md LICENSE DESTINATION ${doc_folder})
install(FILES assets/fonts/LICENSE DESTINATION ${doc_folder} RENAME copyright-fonts)
install(DIRECTORY docs roms_notes DESTINATION ${doc_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME yokotame)
set(CPACK_PACKAGE_CONTACT "The Yokotame authors")
set(CPACK_PACKAGE_DESCRIPTION
"Watch an AI play at arcade speed by mashing or by human-like auto-repeat,
step and rewind its games in a debugger, or take the lever yourself.
The engine and the AI are included as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libhwy-dev, libutf8proc-dev")
include(CPack)
