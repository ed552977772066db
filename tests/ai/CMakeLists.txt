yokotame_require(nlohmann_json nlohmann-json3-dev)
yokotame_test(ai yokotame_sim nlohmann_json::nlohmann_json)
