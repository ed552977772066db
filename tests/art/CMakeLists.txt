yokotame_test(art yokotame_art yokotame_sim)
