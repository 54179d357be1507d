#!/usr/bin/env bash
# Tests the built Python module beside NumPy 1 and NumPy 2. scripts/test has covered the one that the
# build's Python has, and conda-forge gives the other. Needs conda, mamba or micromamba.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

build_with_tests
python=$(sed -n 's/^Python_EXECUTABLE:[A-Z]*=//p' "$root/build/CMakeCache.txt")
version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
numpy_of() { "$1" -c 'import numpy; print(numpy.__version__.split(".")[0])'; }

for major in 1 2; do
  [[ $(numpy_of "$python") != "$major" ]] || continue
  folder=$root/build/numpy-$major
  [[ -x $folder/bin/python ]] || "$(conda_program)" create --yes --quiet --prefix "$folder" \
    --override-channels --channel conda-forge "python=$version" "numpy=$major" pytest
  [[ $(numpy_of "$folder/bin/python") == "$major" ]]
  echo "Testing beside NumPy $major"
  TEEKO_BUILD=$root/build OMP_WAIT_POLICY=passive "$folder/bin/python" -B -m pytest -q \
    -p no:cacheprovider -k python "$root"/tests/cli/test_{python,python_surveys,conformance,compatibility}.py
done
