yokotame_require(fmt)

yokotame_library(session)
target_link_libraries(yokotame_session PUBLIC yokotame_sim yokotame_assets yokotame_jobs yokotame_store
  fmt::fmt)
