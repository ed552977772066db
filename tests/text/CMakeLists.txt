yokotame_test(text yokotame_text)
