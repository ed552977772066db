include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

# Gives a target the project's language level, warnings and include paths.
function(yokotame_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow $<$<BOOL:${YOKOTAME_WERROR}>:-Werror>
    "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # At -O3 these fire inside std::string and std::vector, on correct code.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-free-nonheap-object)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND YOKOTAME_UNITY)
    # GCC takes the sources that a unity file includes for headers.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  if(MINGW)
    # SDL.h would rename main(). GCC cannot align the stack for AVX here, but assumes that it has.
    target_compile_definitions(${target} PRIVATE SDL_MAIN_HANDLED)
    target_compile_options(${target} PRIVATE
      $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move> -Wa,-mbig-obj)
    target_link_options(${target} PUBLIC LINKER:--stack,8388608) # As on Linux.
  endif()
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF UNITY_BUILD ${YOKOTAME_UNITY} UNITY_BUILD_BATCH_SIZE 56)
endfunction()

# Makes the static library yokotame_<name> from every .cpp file under the current folder.
function(yokotame_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(yokotame_${name} STATIC ${sources})
  yokotame_configure(yokotame_${name})
endfunction()

# Marks sources that Highway compiles for AVX-512, AVX2, SSE4 and the baseline. Each includes
# itself once for each of those, so it cannot share a unity file.
function(yokotame_vector_sources)
  if(CMAKE_CXX_FLAGS MATCHES HWY_COMPILE_ONLY_STATIC)
    return() # There is only one.
  endif()
  set(skipped "HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_RVV")
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    string(APPEND skipped "|HWY_SVE_256|HWY_SVE2_128")
    # Highway asks for this, so std::array needs it to hold vectors. No such instruction is used.
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS -march=armv8-a+crypto)
  elseif(NOT YOKOTAME_ALL_ISAS)
    string(APPEND skipped "|HWY_AVX3|HWY_SSE4")
  endif()
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(${skipped})")
endfunction()
