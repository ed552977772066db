# Writes the manual page from the program's own help, so that the two cannot disagree.
# Run it with cmake -P and the variables PROGRAM, VERSION, TEMPLATE and OUTPUT.

function(read_help result)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
string(REGEX MATCH "\nCommands[^\n]*(\n  [^\n]+)+" table "${overview}")
string(REGEX REPLACE "\n  ([a-z]+)[^\n]*" ";\\1" commands "${table}")
list(POP_FRONT commands)

set(COMMANDS "")
foreach(command IN LISTS commands)
  read_help(help ${command})
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}")
  string(REGEX REPLACE "^([^\n]+)\n+Usage: ([^\n]+)\n" ".SS \"\\2\"\n\\1\n" help "${help}")
  string(REGEX REPLACE "\nOptions:\n[^\n]+help\n\n" "\n" help "${help}")
  # A flag or an argument, then its help from the column after it or from the next line.
  string(REGEX REPLACE "\n  ((\\\\-|[A-Z])[^ \n]*( [A-Z][A-Z,.]*)?)( +|\n +)" "\n.TP\n.B \\1\n"
    help "${help}")
  string(REGEX REPLACE "\n    +" "\n" help "${help}")
  string(REGEX REPLACE "\n([A-Z][a-z]+):\n" "\n.I \\1\n" help "${help}")
  string(REGEX REPLACE "\n\n+" "\n.PP\n" help "${help}")
  string(APPEND COMMANDS "${help}")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)
configure_file(${TEMPLATE} ${OUTPUT} @ONLY)
