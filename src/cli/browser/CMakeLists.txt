# Linking at -O2 would run Binaryen, which takes a minute and gains little.
set(imports ${PROJECT_SOURCE_DIR}/web/imports.js)
set(link_options -O1 -Wl,--strip-all,--compress-relocations -Wl,--wrap=SDL_SetClipboardText
  -Wno-version-check --js-library=${imports} -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free)

# The commands, for Node.js: this is how the games are checked against a native build's.
target_link_options(yokotame PRIVATE ${link_options} -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
  --js-library=${PROJECT_SOURCE_DIR}/web/node_imports.js)

add_executable(yokotame_page main.cpp
  ../command_line.cpp ../game_flags.cpp ../input.cpp ../play_command.cpp ../skill_flags.cpp)
yokotame_configure(yokotame_page)
target_link_libraries(yokotame_page PRIVATE yokotame_app CLI11::CLI11)
target_link_options(yokotame_page PRIVATE ${link_options} -sENVIRONMENT=web,worker -sEXPORT_ES6
  -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,createContext,ENV,FS,HEAPU8,stringToNewUTF8)
set_target_properties(yokotame_page PROPERTIES OUTPUT_NAME program LINK_DEPENDS ${imports}
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
