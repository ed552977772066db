# Gives a target the project's language level, warnings and include paths.
function(yokotame_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow $<$<BOOL:${YOKOTAME_WERROR}>:-Werror>)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF UNITY_BUILD ${YOKOTAME_UNITY} UNITY_BUILD_BATCH_SIZE 32)
endfunction()

# Makes the static library yokotame_<name> from every .cpp file under the current folder.
function(yokotame_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(yokotame_${name} STATIC ${sources})
  yokotame_configure(yokotame_${name})
endfunction()
