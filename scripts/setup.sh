# shellcheck shell=bash
# Shared by the other scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build pkg-config libboost-dev libboost-program-options-dev libfmt-dev
  libhwy-dev nlohmann-json3-dev libxxhash-dev libzstd-dev libcpp-httplib-dev)
test_packages=(make python3-pytest python3-numpy python3-pandas python3-selenium chromium
  chromium-driver libopenmpi-dev openmpi-bin dpkg-dev file procps zstd)

is_installed() {
  [[ $(dpkg-query -W -f='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

# Without root it prints the one command to run, and stops.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. Assuming the equivalents of: $*" >&2
    return
  fi
  local missing=() package
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  if (($(id -u) != 0)); then
    echo "Some packages are missing. Install them with this command, then run this again:" >&2
    echo "  sudo apt-get update && sudo apt-get install --no-install-recommends ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing: ${missing[*]}" >&2
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# build FOLDER TARGETS [CMAKE OPTION...]. Its output is shown only if it fails.
build() {
  local folder=$root/$1 targets
  read -ra targets <<<"$2"
  shift 2
  mkdir -p "$folder"
  [[ -x $folder/teeko ]] || echo "Building in $folder; the first time takes about a minute." >&2
  # A folder keeps the generator that it was made with.
  [[ -f $folder/CMakeCache.txt ]] || set -- -G Ninja "$@"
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

# shellcheck disable=SC2120 # the options are optional
build_with_tests() {
  # Debian 12 calls Catch2's package catch2, and later systems libcatch2-dev.
  local catch=catch2
  if apt-cache show libcatch2-dev 2>/dev/null | grep -q '^Package:'; then catch=libcatch2-dev; fi
  install_packages "${build_packages[@]}" "${test_packages[@]}" "$catch"
  build build all -DTEEKO_TESTS=ON "$@"
}
