find_package(Threads REQUIRED)
yokotame_require(fmt libfmt-dev)

yokotame_library(platform)
target_link_libraries(yokotame_platform PUBLIC Threads::Threads PRIVATE fmt::fmt)
