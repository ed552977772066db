include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Embed.cmake)

# Gives a target the project's language level, warnings and include paths.
function(yokotame_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
  if(YOKOTAME_TESTS OR YOKOTAME_WERROR)
    # They take time to look for, and mean nothing to someone who only wants to play.
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wshadow $<$<BOOL:${YOKOTAME_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # At -O3 these fire inside std::string and std::vector, on correct code.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-free-nonheap-object)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND YOKOTAME_UNITY)
    # GCC takes the sources that a unity file includes for headers.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    # Below this many kilobytes, it spends no time on collecting its garbage.
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=1000000)
  endif()
  if(MINGW)
    # SDL.h would rename main(). GCC cannot align the stack for AVX here, but assumes that it has.
    target_compile_definitions(${target} PRIVATE SDL_MAIN_HANDLED)
    target_compile_options(${target} PRIVATE
      $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move> -Wa,-mbig-obj)
    target_link_options(${target} PUBLIC LINKER:--stack,8388608) # As on Linux.
  endif()
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF UNITY_BUILD ${YOKOTAME_UNITY} UNITY_BUILD_BATCH_SIZE 96)
endfunction()

# Makes the static library yokotame_<name> from every .cpp file under the current folder.
function(yokotame_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(yokotame_${name} STATIC ${sources})
  yokotame_configure(yokotame_${name})
endfunction()

# Sets apart the sources of a target that match some patterns, and sets the variable `name` to what
# is compiled for them: one file that includes them all, or with no unity build, themselves.
function(yokotame_unit target name)
  cmake_parse_arguments(PARSE_ARGV 2 unit "" "BEFORE;AFTER" SOURCES)
  file(GLOB sources ${unit_SOURCES})
  if(YOKOTAME_UNITY)
    set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON SKIP_UNITY_BUILD_INCLUSION ON)
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"  // NOLINT(bugprone-suspicious-include)\n")
    string(JOIN "" text ${unit_BEFORE} ${sources} ${unit_AFTER})
    set(sources ${CMAKE_CURRENT_BINARY_DIR}/${name}.cxx)
    file(CONFIGURE OUTPUT ${sources} CONTENT "${text}" @ONLY)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
  set(${name} ${sources} PARENT_SCOPE)
endfunction()

# Sets apart the sources that Highway compiles for AVX-512, AVX2, SSE4 and the baseline, and sets
# `vector_code` as yokotame_unit() does. Highway includes a file again for each instruction set,
# and each source names itself as that file, so their unit must take the name back.
function(yokotame_vector_sources target)
  set(name_unit "#undef HWY_TARGET_INCLUDE\n#define HWY_TARGET_INCLUDE \"${CMAKE_CURRENT_BINARY_DIR}/vector_code.cxx\"\n")
  yokotame_unit(${target} vector_code SOURCES ${ARGN}
    BEFORE "${name_unit}#include <hwy/foreach_target.h>\n" AFTER "${name_unit}")
  set(vector_code ${vector_code} PARENT_SCOPE)
  set(skipped "HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_RVV")
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    string(APPEND skipped "|HWY_SVE_256|HWY_SVE2_128")
    # Highway asks for this, so std::array needs it to hold vectors. No such instruction is used.
    set_property(SOURCE ${vector_code} APPEND PROPERTY COMPILE_OPTIONS -march=armv8-a+crypto)
  elseif(NOT YOKOTAME_ALL_ISAS)
    string(APPEND skipped "|HWY_AVX3|HWY_SSE4")
  endif()
  set_source_files_properties(${vector_code} PROPERTIES
    COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(${skipped})")
endfunction()
