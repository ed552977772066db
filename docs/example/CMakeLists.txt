cmake_minimum_required(VERSION 3.22)
project(MyAgent LANGUAGES CXX)

set(YOKOTAME_URL "" CACHE STRING "Yokotame's git URL; leave it empty to use an installed copy")
set(YOKOTAME_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(YOKOTAME_URL)
  include(FetchContent)
  FetchContent_Declare(yokotame GIT_REPOSITORY ${YOKOTAME_URL} GIT_TAG ${YOKOTAME_TAG})
  FetchContent_MakeAvailable(yokotame)
else()
  find_package(yokotame 0.1 REQUIRED)
endif()

add_executable(my_agent my_agent.cpp)
target_link_libraries(my_agent PRIVATE yokotame::yokotame)
