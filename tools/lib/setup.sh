# shellcheck shell=bash
# What the scripts in tools/ and .ci/ share: the Debian packages, and how to get them and build.
# All that it prints goes to standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Debian 12 has Clang 16, and Debian 13 has Clang 19 in its place.
llvm=16
if grep -qsE '^(1[3-9]|trixie|forky)' /etc/debian_version; then llvm=19; fi

# shellcheck disable=SC2034 # Each script uses some of these lists.
{
  play_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev libhwy-dev nlohmann-json3-dev
    libcereal-dev libgif-dev libutf8proc-dev libutfcpp-dev
    gettext libsdl2-dev libsdl2-ttf-dev libimgui-dev libstb-dev)
  test_packages=("${play_packages[@]}" doctest-dev ffmpeg python3)
  lint_packages=("${test_packages[@]}" "clang-format-$llvm" "clang-tidy-$llvm" shellcheck mypy git)
  packaging_packages=("${play_packages[@]}" dpkg-dev file git desktop-file-utils groff-base)
  fuzz_packages=(cmake ninja-build gettext libfmt-dev libhwy-dev nlohmann-json3-dev doctest-dev
    libcereal-dev libutf8proc-dev libutfcpp-dev "clang-$llvm" "libclang-rt-$llvm-dev")
}

say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "$(basename "$0"): $*"
  exit 1
}

# Installs those of the named Debian packages that are missing.
install_packages() {
  if ! command -v dpkg-query > /dev/null || ! command -v apt-get > /dev/null; then
    say "This is not Debian, so nothing is installed. The build needs the equivalents of: $*"
    return
  fi
  local package missing=() as_root=()
  for package in $(printf '%s\n' "$@" | sort -u); do
    if [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2> /dev/null) != *[ih]i* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if (($(id -u) != 0)); then
    command -v sudo > /dev/null || die "there is no sudo. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "Installing the missing Debian packages${as_root[*]:+ with sudo}: ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that we need.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 < /dev/null ||
    die "could not install: ${missing[*]}"
}

# Debian ships one source file of Dear ImGui under /usr/share/doc, which slim images leave out.
# If it is missing, this unpacks it into the folder $1 and prints the CMake flag that names it.
imgui_backend_flag() {
  local file=/usr/share/doc/libimgui-dev/examples/backends/imgui_impl_sdlrenderer.cpp
  local folder=$1/imgui-package
  [[ ! -e $file ]] && dpkg-query -L libimgui-dev 2> /dev/null | grep -Fx "$file" > /dev/null || return 0
  if [[ ! -e $folder$file ]]; then
    say "This system leaves out /usr/share/doc: downloading libimgui-dev for one file of it."
    mkdir -p "$folder"
    (cd "$folder" && apt-get download -qq libimgui-dev && dpkg-deb -x libimgui-dev_*.deb .) >&2 ||
      return 0 # CMake then says what to do.
  fi
  printf '%s' "-DYOKOTAME_IMGUI_BACKEND=$folder$file"
}

# Sets up the build folder $1. The other arguments go to CMake.
configure() {
  local folder=$1 backend
  shift
  backend=$(imgui_backend_flag "$folder")
  cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING ${backend:+"$backend"} "$@" > /dev/null
}

# Builds in the folder $1, a job a core. The other arguments go to cmake --build.
build() {
  cmake --build "$@" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" -- -k 0 >&2
}
