# shellcheck shell=bash
# Shared by the scripts that take pinned tools from conda-forge. Source it after setup.sh.

# conda_environment FOLDER PACKAGE... It is made again when the list changes.
conda_environment() {
  local folder=$1 conda
  shift
  [[ $(cat "$folder/asked-for" 2>/dev/null) != "$*" ]] || return 0
  conda=$(conda_program)
  rm -rf "$folder"
  "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$folder/asked-for"
}

# What TEEKO_HEADERS needs.
# shellcheck disable=SC2034
header_packages=(libboost-headers=1.91.0 fmt=12.2.0 libhwy=1.3.0 nlohmann_json=3.12.0 xxhash=0.8.3)

# licenses_of ENVIRONMENT PACKAGE. Prints their folder in conda's cache.
licenses_of() {
  "$1/bin/python" -m json.tool "$1/conda-meta/$2"-[0-9]*.json |
    sed -n 's|^ *"extracted_package_dir": "\(.*\)",$|\1/info/licenses|p'
}

# keep_licenses ENVIRONMENT PACKAGE... Copies them to ENVIRONMENT/licenses.
keep_licenses() {
  local environment=$1 package
  shift
  mkdir -p "$environment/licenses"
  for package in "${@%%=*}"; do
    [[ -d $environment/licenses/$package ]] ||
      cp -r "$(licenses_of "$environment" "$package")" "$environment/licenses/$package"
  done
}
