#!/usr/bin/env bash
# Writes the static site, and tests it in Chromium, Firefox and WebKit. Needs Debian, and conda,
# mamba or micromamba.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=scripts/conda.sh
source "$root/scripts/conda.sh"

build_with_tests
install_packages firefox-esr webkit2gtk-driver xvfb xauth
checkers=$root/build/site/checkers
conda_environment "$checkers" geckodriver=0.36.0 actionlint=1.7.12
export PATH=$PATH:$checkers/bin TEEKO_SITE=$root/build/site/files

cd "$root"
actionlint .github/workflows/*.yml
rm -rf "$TEEKO_SITE"
scripts/site "$TEEKO_SITE"
xvfb-run --auto-servernum ctest --test-dir build --output-on-failure -j "$(nproc)" \
  -R 'test_(site|page|conformance_page)' "$@" | tee build/site/tests.log
if grep -F '(Skipped)' build/site/tests.log; then exit 1; fi # for want of a browser
