yokotame_test(game yokotame_formats)
