# shellcheck shell=bash
# What the builds for other systems share. Toolchains, and the sources and builds of the libraries,
# are kept in the user's cache folder, so that another checkout does not make them again.
# shellcheck source=tools/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/yokotame
emscripten_version=4.0.9

# shellcheck disable=SC2034 # Each script uses some of these lists.
{
  web_packages=(cmake ninja-build dpkg-dev gettext python3)
  web_test_packages=("${web_packages[@]}" chromium)
  windows_packages=(cmake ninja-build dpkg-dev gettext g++-mingw-w64-x86-64-posix
    gcc-mingw-w64-x86-64-posix)
}

# The libraries of tools/cmake/Libraries.cmake, and Debian's name for the source of each.
declare -A debian_sources=([fmt]=fmtlib [hwy]=highway [SDL2]=libsdl2 [imgui]=imgui [stb]=libstb
  [CLI11]=cli11 [nlohmann_json]=nlohmann-json3 [doctest]=doctest [utf8proc]=utf8proc [gif]=giflib
  [freetype]=freetype [SDL2_ttf]=libsdl2-ttf)
# These are only headers, so Debian's package is all that a build needs.
declare -A debian_headers=([cereal]=libcereal-dev [utf8cpp]=libutfcpp-dev)
program_libraries=(fmt hwy SDL2 freetype SDL2_ttf imgui stb CLI11 nlohmann_json cereal utf8cpp utf8proc gif)

# Runs the command that follows, unless it has already filled the folder $1 of the cache.
once() {
  local folder=$1
  shift
  mkdir -p "$(dirname "$folder")"
  (
    flock 9
    [[ ! -e $folder/.complete ]] || exit 0
    rm -rf "$folder"
    "$@" >&2 9>&- && touch "$folder/.complete"
  ) 9> "$folder.lock"
}

# Makes a conda-forge environment in the folder $1 of the cache. The other arguments are packages.
conda_environment() {
  local folder=$1
  shift
  [[ -e $folder/.complete ]] || say "Getting $* from conda-forge, into $folder"
  once "$folder" micromamba create -y -q -p "$folder" --override-channels -c conda-forge "$@"
}

install_emsdk() {
  say "Getting Emscripten $emscripten_version with its own installer, into $1"
  git clone -q --depth 1 --branch "$emscripten_version" https://github.com/emscripten-core/emsdk "$1" &&
    "$1/emsdk" install "$emscripten_version" && "$1/emsdk" activate "$emscripten_version"
}

# Puts Emscripten and its Node.js on the PATH: the user's own, or conda-forge's, or emsdk's.
# Debian 12's is too old, since its C++ library lacks std::ranges.
use_emscripten() {
  local folder=$cache/emscripten-$emscripten_version sdk=$cache/emsdk-$emscripten_version
  if [[ $(emcc -dumpversion 2> /dev/null) == [4-9].* ]]; then
    return
  elif [[ -e $folder/.complete ]] || command -v micromamba > /dev/null; then
    conda_environment "$folder" "emscripten=$emscripten_version" || die "could not get Emscripten"
    PATH=$folder/bin:$PATH
  else
    install_packages git ca-certificates xz-utils
    once "$sdk" install_emsdk "$sdk" ||
      die "could not get Emscripten. Put emcc $emscripten_version or micromamba on the PATH."
    PATH=$sdk/upstream/emscripten:$(echo "$sdk"/node/*/bin):$PATH
  fi
}

# Runs apt-get on a private list of the sources of Debian's suite $1. The system is not changed.
apt_for_sources() {
  local apt=$cache/apt/$1
  shift
  apt-get -qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)" "$@"
}

# Unpacks the source package $2 of Debian's suite $1 as the folder $3.
unpack_debian_source() (
  local suite=$1 package=$2 folder=$3 mirror
  # shellcheck disable=SC2016 # The variable is apt's.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Component: main' |
    sed -n '\|/debian/$|p' | sed -n 1p)
  [[ $mirror ]] && mkdir -p "$cache/apt/$suite/lists/partial" && cd "$cache/apt/$suite" || return
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" \
    > sources.list
  rm -f "$package"_*
  # apt has checked the signature, so dpkg-source need not.
  { apt_for_sources "$suite" source --download-only "$package" 2> /dev/null ||
    { apt_for_sources "$suite" update && apt_for_sources "$suite" source --download-only "$package"; }; } &&
    dpkg-source -q --no-check --no-copy -x "$package"_*.dsc "$folder" > /dev/null
)

# Unpacks the headers and the licence of Debian's package $1 as the folder $2.
unpack_debian_headers() (
  mkdir -p "$2" && cd "$2" && apt-get download -qq -o "APT::Sandbox::User=$(id -un)" "$1" &&
    dpkg-deb -x "$1"_*.deb . && mv usr/include . && mv "usr/share/doc/$1/copyright" LICENSE
)

unpack_library() {
  local suite=$1 name=$2 folder=$3
  if [[ ${debian_headers[$name]:-} ]]; then
    unpack_debian_headers "${debian_headers[$name]}" "$folder"
  else
    unpack_debian_source "$suite" "${debian_sources[$name]}" "$folder"
  fi
}

# Prints the CMake flags, one a line, that name the sources of libraries from Debian's suite $1.
# Where those cannot be had, it prints none, and CMake downloads its pinned release.
source_flags() {
  local suite=$1 name folder
  shift
  command -v apt-get > /dev/null || return 0
  for name in "$@"; do
    folder=$cache/sources/$suite/$name
    if once "$folder" unpack_library "$suite" "$name" "$folder"; then
      echo "-DFETCHCONTENT_SOURCE_DIR_${name^^}=$folder"
    fi
  done
}

build_libraries() {
  local folder=$1 toolchain=$2 flags
  shift 2
  say "Building the libraries in $folder. This is done once."
  mapfile -t flags < <(source_flags bookworm "$@")
  mkdir -p "$folder"
  cmake -S "$root/tools/cmake/libraries" -B "$folder" -G Ninja --toolchain "$toolchain" -Wno-dev \
    -DCMAKE_BUILD_TYPE=Release -DNAMES="$(IFS=';' && echo "$*")" "${flags[@]}" \
    > "$folder/configure.log" 2>&1 || die "$(< "$folder/configure.log")"
  build "$folder"
}

# Sets up the build folder $1 for the system $2 of tools/cmake/toolchains, whose compiler is $3.
# The other arguments go to CMake. It sets `libraries` to the folder of the libraries' build.
configure_for() {
  local folder=$1 system=$2 compiler=$3 recipe
  local toolchain=$root/tools/cmake/toolchains/$system.cmake
  shift 3
  # A change of compiler, flags or recipe gives another folder. Comments do not count.
  recipe=$({ "$compiler" -dumpversion && grep -hvE '^ *(#|$)' "$toolchain" \
    "$root"/tools/cmake/{BuildLibraries.cmake,libraries/*}; } | cksum)
  libraries=$cache/libraries/$system-${recipe%% *}
  once "$libraries" build_libraries "$libraries" "$toolchain" "${program_libraries[@]}" ||
    die "could not build the libraries"
  cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING --toolchain "$toolchain" \
    --no-warn-unused-cli -DYOKOTAME_LIBRARIES="$libraries" -DYOKOTAME_INSTALL=OFF "$@" > /dev/null
}

# Prints the licences of the program and of all that is built into it. The arguments are pairs of a
# further name and its file.
print_licences() {
  local file
  set -- Yokotame "$root/LICENSE" Fonts "$root/assets/fonts/LICENSE" "$@"
  for file in "$libraries"/licences/*; do set -- "$@" "$(basename "$file")" "$file"; done
  while (($# > 0)); do
    printf '======== %s ========\n\n' "$1"
    cat "$2"
    echo
    shift 2
  done
}
