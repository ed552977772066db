# Builds files into the program. With cmake -P, this writes the file INPUT as a string in OUTPUT.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${INPUT} digits HEX)
  file(SIZE ${INPUT} size)
  string(REGEX REPLACE ".." "\\\\x\\0" escapes "${digits}")
  file(WRITE ${OUTPUT} "{\"${escapes}\", ${size}}  // NOLINT(bugprone-string-literal-with-embedded-nul)\n")
  return()
endif()

add_custom_target(yokotame_embedded)

# Appends to the variable `rows` the C++ for {name, bytes of the file}, which a source of `target`
# can then hold. The bytes are read as it is built, and only when they have changed.
function(yokotame_embed target name file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc)
  add_custom_command(OUTPUT ${output} DEPENDS ${file} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  string(MAKE_C_IDENTIFIER embed_${name} maker)
  add_custom_target(${maker} DEPENDS ${output})
  add_dependencies(${target} ${maker})
  add_dependencies(yokotame_embedded ${maker})
  set(rows "${rows}      {\"${name}\",\n#include \"embedded/${name}.inc\"\n      },\n" PARENT_SCOPE)
endfunction()
