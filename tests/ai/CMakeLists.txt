yokotame_require(nlohmann_json nlohmann-json3-dev)
yokotame_test(ai yokotame_sim nlohmann_json::nlohmann_json)
set_source_files_properties(brute_force.cpp PROPERTIES COMPILE_OPTIONS -O2)
