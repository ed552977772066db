yokotame_require(doctest doctest-dev)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
yokotame_configure(test_main)
target_compile_options(test_main PRIVATE -O0)

# Makes the program test_<name> from the current folder, linked with the other arguments.
# CTest runs it whole, because it would pass a failing case that has a semicolon in its name.
function(yokotame_test name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  yokotame_configure(test_${name})
  # Optimising a test takes longer than running it.
  target_compile_options(test_${name} PRIVATE -O0)
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(test_${name} PRIVATE YOKOTAME_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test_${name} PRIVATE test_main ${ARGN})
  # The suite "slow" has long runs of code that other cases also cover.
  add_test(NAME ${name} COMMAND test_${name} $<$<BOOL:${YOKOTAME_SANITIZE}>:--test-suite-exclude=slow>)
endfunction()

foreach(folder text platform game formats fuzz store ai sim session measure)
  add_subdirectory(${folder})
endforeach()
if(YOKOTAME_PROGRAM)
  foreach(folder art app cli)
    add_subdirectory(${folder})
  endforeach()
endif()
