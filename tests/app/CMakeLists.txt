yokotame_test(app yokotame_app yokotame_sim)
