yokotame_require(nlohmann_json nlohmann-json3-dev)

yokotame_test(cli yokotame_formats nlohmann_json::nlohmann_json)
target_compile_definitions(test_cli PRIVATE YOKOTAME_PROGRAM="$<TARGET_FILE:yokotame>")
add_dependencies(test_cli yokotame)
