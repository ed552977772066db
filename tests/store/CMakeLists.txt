yokotame_test(store yokotame_store)
