#!/usr/bin/env bash
# Tests a wheel of scripts/wheel on a system that has only glibc 2.17, a shell, Python and NumPy.
# Needs conda, mamba or micromamba, and root or user namespaces.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=scripts/conda.sh
source "$root/scripts/conda.sh"

work=$root/build/wheel
scratch=$work/test
system=$scratch/system
rm -rf "$scratch"
mkdir -p "$system"/{bin,dev,lib64,proc,tmp,tests/data}

# The oldest that pyproject.toml allows.
"$root/scripts/wheel" "$system/wheels" 3.10
CONDA_OVERRIDE_GLIBC=2.17 conda_environment "$work/user" python=3.10 numpy=1.22 pip bash bubblewrap=0.11

cp -al "$work/user" "$system/python"
rm -f "$system"/python/lib/lib{gomp,zstd,iconv}* # conda brings them for other packages
cp -a "$work"/tools/x86_64-conda-linux-gnu/sysroot/lib64/{ld,lib{c,dl,m,pthread,rt,util}}[-.]*[.0-9]* \
  "$system/lib64"
ln -s /python/bin/bash "$system/bin/sh"
cp -r "$root/tests/wheel" "$system/tests"
cp "$root/tests/data/reference.json" "$system/tests/data"

python_in_bare_system() {
  "$work/user/bin/bwrap" --bind "$system" / --dev /dev --proc /proc --chdir / --clearenv \
    --setenv HOME /tmp --setenv OMP_WAIT_POLICY passive /python/bin/python "$@"
}

echo "Testing the wheel on a bare system"
python_in_bare_system -m pip install --quiet --root-user-action ignore --no-index --find-links /wheels teeko
python_in_bare_system -m unittest discover /tests/wheel
