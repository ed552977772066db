# WebAssembly, by the Emscripten on the PATH.
if(NOT DEFINED ENV{YOKOTAME_EMSCRIPTEN_ROOT}) # This file is read again for every trial compile.
  execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE folder
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(ENV{YOKOTAME_EMSCRIPTEN_ROOT} ${folder})
endif()
include($ENV{YOKOTAME_EMSCRIPTEN_ROOT}/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_C_FLAGS_INIT "-msimd128 -fwasm-exceptions")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -DHWY_COMPILE_ONLY_STATIC")
# A trial link would build a second, debugging copy of the C and C++ libraries.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
