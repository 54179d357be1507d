# Everything for scripts/run and scripts/test, with no root and nothing from the system:
#   conda env create -f environment.yml && conda activate teeko
name: teeko
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - libboost-devel
  - fmt
  - libhwy
  - nlohmann_json
  - xxhash
  - zstd
  # On a cluster, leave this out and load the site's own MPI.
  - openmpi
  # For the Python module.
  - pybind11
  - scikit-build-core
  - pip
  # For the tests.
  - catch2
  - make
  - python
  - pytest
  - numpy
  - pandas
  - selenium
