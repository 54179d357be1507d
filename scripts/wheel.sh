#!/usr/bin/env bash
# Tests both ways to install the Python package: a wheel of scripts/wheel, on a system that has only
# glibc 2.17, a shell, Python and NumPy; and `pip install .` with this system's compiler and libraries.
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

echo "Testing pip install ."
install_packages "${build_packages[@]}"
conda_environment "$work/builder" python=3.14 numpy=2 pip scikit-build-core=0.12.1 pybind11=3.0.4
python=$work/builder/bin/python
# Without optimisation it compiles in a fraction of the time.
"$python" -m pip install --quiet --root-user-action ignore --no-index --no-deps --no-build-isolation \
  --target "$scratch/site" -Ccmake.build-type=None "$root"
PYTHONPATH=$scratch/site OMP_WAIT_POLICY=passive "$python" -B -m unittest discover \
  "$root/tests/wheel" test_installed.py
