# shellcheck shell=bash
# Finds the messages that are to be translated. See docs/languages.md.
# shellcheck source=tools/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# Prints a gettext template of the messages in the named files: C++, JavaScript, HTML and drills.
extract_messages() (
  local file folder
  folder=$(mktemp -d)
  trap 'rm -r "$folder"' EXIT
  cp --parents "$@" "$folder"
  cd "$folder" || exit
  for file; do
    case $file in
      *.drill) sed -i -nE 's/["\\]/\\&/g; s/^(name|about): (.*)/msg("drill", "\2");/p' "$file" ;;
      *.html)
        sed -i -nE '/<script>/,/<\/script>/{/<\/?script>/!p}; s/.* data-message[^>]*>([^<]+)<.*/tr("\1");/p' "$file"
        ;;
    esac
  done
  local flags=(--from-code=UTF-8 --add-comments=TRANSLATORS --no-wrap --add-location=file --force-po
    --keyword= --keyword=tr --keyword=tr_id '--keyword=tr_n:1,2' '--keyword=msg:1,1t'
    '--keyword=msg:1c,2,2t')
  printf '%s\n' "$@" | sed -nE '/\.(js|html)$/p' | xgettext "${flags[@]}" -L JavaScript -f - -o page.pot
  printf '%s\n' "$@" | sed -E '/\.(js|html)$/d' | xgettext "${flags[@]}" -L C++ -f - -o program.pot
  sed -i 's/charset=CHARSET/charset=UTF-8/; /^"POT-Creation-Date/d' page.pot program.pot
  # Our arguments are written as Python's are. A percent sign is only text, but for a slider's.
  msgcat --use-first --no-wrap --add-location=file program.pot page.pot | awk -v RS= -v ORS='\n\n' '
    /^#:|\n#:/ && !/%[.0-9]*[df]/ { sub(/#, [^\n]*\n/, "") }
    /[{][a-z_]+[:}]/ { sub(/\nmsg(ctxt|id) /, "\n#, python-brace-format&") }
    { print }'
)

# Prints the script that gives the page its own messages in each language, as pairs.
print_page_catalogues() (
  cd "$root" || exit
  echo 'var catalogues = {'
  for catalogue in assets/locale/*.po; do
    echo "\"$(basename "$catalogue" .po | tr _ -)\": [["
    # A catalogue's strings are quoted as JavaScript's are.
    extract_messages web/index.html web/page/*.js | msgmerge -q --no-fuzzy-matching "$catalogue" - |
      msgattrib --translated --no-fuzzy --no-obsolete --no-wrap |
      sed -nE '1,/^$/d; s/^"/+ "/p; s/^msgid /], [/p; s/^msgstr /, /p'
    echo ']],'
  done
  echo '};'
)
