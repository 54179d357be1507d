#!/usr/bin/env bash
# The quick tests again, under the address and undefined-behaviour sanitizers.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

build_with_tests
build build-asan all -DTEEKO_TESTS=ON -DTEEKO_SANITIZE=address,undefined -DCMAKE_BUILD_TYPE=None \
  "-DCMAKE_CXX_FLAGS=-O1 -g1 -D_GLIBCXX_ASSERTIONS"
ctest --test-dir "$root/build-asan" --output-on-failure -R '^(unit|test_query)$'
