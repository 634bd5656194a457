# What the workbook needs, and how to install it: with apt, or without root from conda-forge.
# WORKBOOK_INSTALLER=apt or conda chooses. The launcher sources this file.
# shellcheck shell=sh disable=SC2154 # the launcher sets state

# Needed to, how to find it (a program, or a header), apt's package, conda-forge's package.
packages='
use   c++                         g++                         gxx>=16
use   clang++                     clang                       clangxx
use   meson                       meson                       meson
use   ninja                       ninja-build                 ninja
use   pkg-config                  pkg-config                  pkg-config
use   doctest/doctest.h           doctest-dev                 doctest
use   fmt/format.h                libfmt-dev                  fmt
use   CLI/CLI.hpp                 libcli11-dev                cli11
use   nlohmann/json.hpp           nlohmann-json3-dev          nlohmann_json
use   yaml-cpp/yaml.h             libyaml-cpp-dev             yaml-cpp
use   png.h                       libpng-dev                  libpng
use   zlib.h                      zlib1g-dev                  zlib
use   boost/context/fiber.hpp     libboost-context-dev        libboost-devel
use   backtrace.h                 g++                         backtrace
use   thrust/version.h            libthrust-dev               cccl
pack  archive.h                   libarchive-dev              libarchive
grade bwrap                       bubblewrap                  bubblewrap
test  cmark-gfm.h                 libcmark-gfm-dev            cmark-gfm
test  cmark-gfm-core-extensions.h libcmark-gfm-extensions-dev cmark-gfm
test  gnuplot                     gnuplot-nox                 gnuplot
test  gdb                         gdb                         gdb
'

say() { printf '%s\n' "$*" >&2; }
give_up() { say "workbook: $*" && exit 2; }
has() { command -v "$1" >/dev/null; }

# Runs a command, and shows the end of its output only if it fails.
quietly() { "$@" >"$state/setup.log" 2>&1 || give_up "$(tail -n 30 "$state/setup.log")"; }

# .workbook/env is a link to the workbook's conda environment, if it has one.
environment=
use_own_environment() {
  [ -d "$state/env/bin" ] || return 0
  environment=$(readlink -f "$state/env")
  export CONDA_PREFIX="$environment" PATH="$environment/bin:$PATH" CXX=c++
  export PKG_CONFIG_PATH="$environment/lib/pkgconfig:$environment/share/pkgconfig"
  export CPLUS_INCLUDE_PATH="$environment/include" LIBRARY_PATH="$environment/lib"
  unset CPPFLAGS CXXFLAGS LDFLAGS # an active environment has set them for its own compilers
}

is_present() {
  case $1 in
    thrust/*) has nvcc || has_header "$1" || has_header "cccl/$1" ;; # the toolkit has its own
    backtrace.h) has_header "$1" || ls /usr/lib/gcc/*/*/include/"$1" >/dev/null 2>&1 ;;
    */* | *.h) has_header "$1" ;;
    clang++) has clang++ || ls /usr/bin/clang++-[0-9]* >/dev/null 2>&1 ;;
    *) has "$1" ;;
  esac
}

has_header() {
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -x c++ - >/dev/null 2>&1
}

# wanted PURPOSE apt|conda all|missing
wanted() {
  printf '%s' "$packages" | while read -r needed_to probe apt conda; do
    case $1:$needed_to in *:use | "$1:$1" | grade:pack | test:?*) ;; *) continue ;; esac
    if [ "$3" = missing ] && is_present "$probe"; then continue; fi
    if [ "$2" = apt ]; then echo "$apt"; else echo "$conda"; fi
  done | sort -u | xargs
}

can_be_root() {
  [ "$(id -u)" = 0 ] && return
  has sudo || return
  sudo -n true 2>/dev/null || { [ -t 0 ] && id -Gn | grep -qwE 'sudo|admin|wheel'; }
}

ask_before() {
  say "$1"
  [ -t 0 ] || return 0
  printf 'Go ahead? [Y/n] ' >&2
  read -r answer || answer=n
  case $answer in '' | [yY]*) ;; *) give_up "nothing was installed" ;; esac
}

# shellcheck disable=SC2086 # package names are separate words
install_with_apt() {
  names=$(wanted "$1" apt missing)
  ask_before "Installing with apt: $names"
  sudo=sudo
  [ "$(id -u)" != 0 ] || sudo=
  $sudo apt-get update -qq >&2 || say "Not every package list could be updated."
  quietly $sudo env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $names
}

# Everything comes from conda-forge then, so that the compilers and the libraries fit each other.
# An environment cannot be moved, and its compilers fail in a path with spaces. So it lies outside
# the checkout, where all of this user's copies of the workbook share it.
install_with_conda() {
  prefix=${environment:-${XDG_DATA_HOME:-$HOME/.local/share}/cuda-workbook/env}
  case $prefix in
    *[[:space:]]*) give_up "conda's compilers cannot work in $prefix
Set XDG_DATA_HOME to a folder whose path has no spaces." ;;
  esac
  if [ -z "$environment" ] && [ -d "$prefix/bin" ]; then
    link_environment
    [ -n "$(wanted "$1" apt missing)" ] || return 0
  fi
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    give_up "these packages are missing: $(wanted "$1" apt missing)
Have them installed, or put micromamba or conda on your PATH: with those, no root is needed."
  names=$(wanted test conda all) # at once: one that is added later may not fit those that are there
  ask_before "Installing from conda-forge into $prefix: $names"
  verb=create
  [ ! -d "$prefix/conda-meta" ] || verb=install
  # shellcheck disable=SC2086 # package names are separate words
  quietly "$conda" "$verb" --yes --prefix "$prefix" --override-channels --channel conda-forge $names
  [ -n "$environment" ] || link_environment
}

link_environment() {
  ln -sfn "$prefix" "$state/env"
  use_own_environment
}

install_missing() {
  installer=${WORKBOOK_INSTALLER:-}
  if [ "$installer" != conda ] || [ -n "$environment" ]; then
    [ -n "$(wanted "$1" apt missing)" ] || return 0
  fi
  if [ -z "$installer$environment" ] && has apt-get && can_be_root; then installer=apt; fi
  if [ "$installer" = apt ]; then install_with_apt "$1"; else install_with_conda "$1"; fi
}
