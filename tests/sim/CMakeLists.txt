yokotame_test(sim yokotame_sim)
