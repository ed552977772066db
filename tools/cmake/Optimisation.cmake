# Optimising is most of a build's time, so each target gets only as much as its speed is worth.

function(yokotame_optimise level)
  foreach(target ${ARGN})
    if(TARGET ${target})
      target_compile_options(${target} PRIVATE ${level})
    endif()
  endforeach()
endfunction()

if(YOKOTAME_SANITIZE)
  # Elsewhere, optimising takes longer than the tests would gain.
  yokotame_optimise(-O1 yokotame_game yokotame_ai)
else()
  # The engine keeps -O3, and so do the inner loops and the vector code of the others.
  yokotame_optimise($<$<CONFIG:Release>:-O1> yokotame_ai yokotame_sim yokotame_art)
  # The rest is quick to compile, or for the site, small to download.
  yokotame_optimise($<$<CONFIG:Release>:$<IF:$<PLATFORM_ID:Emscripten>,-Oz,-Og>>
    yokotame_text yokotame_platform yokotame_formats yokotame_store yokotame_session yokotame_app
    yokotame yokotame_page)
endif()
