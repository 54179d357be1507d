# shellcheck shell=bash
# Shared by the other scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build pkg-config libboost-dev libfmt-dev
  libhwy-dev nlohmann-json3-dev libxxhash-dev libzstd-dev)
test_packages=(make python3-pytest python3-numpy python3-pandas libopenmpi-dev openmpi-bin dpkg-dev
  python3-dev pybind11-dev file procps ccache zstd)
browser_packages=(python3-selenium chromium chromium-driver)

# An active environment that was made from environment.yml has everything.
in_conda() { [[ -f ${CONDA_PREFIX:-/nowhere}/include/hwy/highway.h ]]; }

conda_program() {
  command -v micromamba || command -v mamba || command -v conda ||
    { echo "This needs micromamba, mamba or conda on the path." >&2 && return 1; }
}

is_installed() {
  [[ $(dpkg-query -W -f='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

# The version that apt has or would install. Nothing if there is no such package.
version_of() {
  LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n '/(none)/d; s/^ *Candidate: //p' | head -n 1
}

# A new system has no lists of packages yet, and an old list names files that are gone.
update_lists() {
  [[ -n ${lists_updated:-} ]] || (($(id -u) != 0)) || apt-get update -qq >&2
  export lists_updated=yes
}

# Stops on a system whose libraries are too old, such as Ubuntu 22.04 or Debian 11.
require_recent_system() {
  local version
  version=$(version_of libfmt-dev)
  if [[ -z $version ]] || dpkg --compare-versions "$version" ge 9; then return; fi
  echo "This system is too old: it has {fmt} $version, and teeko needs 9. Use conda-forge instead:" >&2
  echo "  conda env create -f environment.yml && conda activate teeko" >&2
  exit 1
}

# Without root it prints the one command to run, and stops.
install_packages() {
  if in_conda; then return; fi
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. Assuming the equivalents of: $*" >&2
    return
  fi
  local missing=() package
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  update_lists
  require_recent_system
  if (($(id -u) != 0)); then
    echo "Some packages are missing. Use environment.yml, or install them and run this again:" >&2
    echo "  sudo apt-get update && sudo apt-get install --no-install-recommends ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing: ${missing[*]}" >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# build FOLDER TARGETS [CMAKE OPTION...]. Its output is shown only if it fails.
build() {
  local folder=$root/$1 targets
  read -ra targets <<<"$2"
  shift 2
  mkdir -p "$folder"
  [[ -x $folder/teeko ]] || echo "Building in $folder; the first time takes a minute or two." >&2
  # A folder keeps the generator that it was made with.
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then set -- -G Ninja "$@"; fi
  if command -v ccache >/dev/null; then # so that another checkout need not compile the same again
    local -x CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
  fi
  if in_conda; then set -- "-DCMAKE_PREFIX_PATH=$CONDA_PREFIX" "$@"; fi
  if ! { cmake -S "$root" -B "$folder" "$@" &&
    cmake --build "$folder" --target "${targets[@]}" --parallel "$(nproc)"; } >"$folder/build.log" 2>&1; then
    cat "$folder/build.log" >&2
    exit 1
  fi
}

build_program() {
  install_packages "${build_packages[@]}"
  build build teeko
}

install_for_tests() {
  local wanted=("${build_packages[@]}" "${test_packages[@]}")
  if ! in_conda && command -v dpkg-query >/dev/null; then
    is_installed catch2 || is_installed libcatch2-dev || update_lists
    # Debian 13 and Ubuntu 25.04 renamed it.
    if [[ -n $(version_of libcatch2-dev) ]]; then wanted+=(libcatch2-dev); else wanted+=(catch2); fi
    # Ubuntu has Chromium only as a snap. The page's tests then say that they are skipped.
    [[ -z $(version_of chromium-driver) ]] || wanted+=("${browser_packages[@]}")
  fi
  install_packages "${wanted[@]}"
}

# shellcheck disable=SC2120 # the options are optional
build_with_tests() {
  install_for_tests
  build build all -DTEEKO_TESTS=ON "$@"
}

# Sets $llvm to the ending of the programs' names. Version 22 is taken where apt has it, because its
# clang-tidy passes over library headers, and so takes a fraction of the time.
install_clang() {
  llvm=
  if ! in_conda && command -v dpkg-query >/dev/null; then
    is_installed clang-22 || update_lists
    [[ -z $(version_of clang-22) ]] || llvm=-22
  fi
  install_packages {clang,clang-tidy}$llvm lib{clang-rt,omp}$llvm-dev ${llvm:+"libc++$llvm-dev"}
}

install_linters() {
  install_clang
  install_packages git clang-format shellcheck flake8 mypy
  command -v npm >/dev/null || install_packages nodejs npm
}
