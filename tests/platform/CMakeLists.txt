yokotame_test(platform yokotame_jobs)
