#!/usr/bin/env bash
# Builds with Clang under its sanitizers. Runs the quick tests and the fuzzers under the address
# and undefined-behaviour sanitizers, and the server and the library under the thread sanitizer.
# The argument multiplies the fuzzers' runs (default 1). With --build-only, nothing is run.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

effort=${1:-1}
install_for_tests
install_clang

# sanitized FOLDER SANITIZERS TARGETS
# A new Clang finds deprecated calls inside an older libstdc++. scripts/lint looks for our own.
sanitized() {
  build "$1" "$3" "-DCMAKE_CXX_COMPILER=clang++$llvm" -DTEEKO_SANITIZE="$2" -DTEEKO_TESTS=ON \
    -DTEEKO_WERROR=ON -DCMAKE_BUILD_TYPE=None \
    "-DCMAKE_CXX_FLAGS=-O1 -g1 -D_GLIBCXX_ASSERTIONS -Wno-deprecated-declarations"
}

sanitized build-asan address,undefined,fuzzer-no-link "teeko unit_tests fuzz"
sanitized build-tsan thread "teeko library_tests"
[[ $effort != --build-only ]] || exit 0

ctest --test-dir "$root/build-asan" --output-on-failure -j 2 -R '^(unit|unit_damage|test_query)$'

# fuzz TARGET RUNS
fuzz() {
  local corpus=$root/build-asan/corpus-$1
  rm -rf "$corpus"
  mkdir "$corpus"
  echo "Fuzzing $1"
  OMP_NUM_THREADS=1 TEEKO_FUZZ=$1 "$root/build-asan/fuzz" -seed=1 -timeout=60 \
    -runs=$(($2 * effort)) -max_len=1500 -dict="$root/tests/fuzz/words.dict" \
    -artifact_prefix="$corpus/" "$corpus" "$root/data" 2>"$corpus.log" || {
    tail -n 60 "$corpus.log" >&2
    return 1
  }
}
export -f fuzz
export root effort
echo position 40000 moves 40000 batch 5000 games 5000 rules 5000 numbers 20000 claims 3000 table 150 |
  xargs -n 2 -P "$(nproc)" bash -c 'fuzz "$@"' fuzz

# The OpenMP library is not built for the sanitizer, so it cannot judge its insides.
# Archer tells it about OpenMP's barriers.
OMP_TOOL_LIBRARIES=$(realpath "$("clang++$llvm" -print-resource-dir)/../../libarcher.so") \
  TSAN_OPTIONS="halt_on_error=1 ignore_noninstrumented_modules=1" \
  ctest --test-dir "$root/build-tsan" --output-on-failure -R '^(library|test_server)$'
