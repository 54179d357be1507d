#!/usr/bin/env bash
# Writes the static site, and tests it in Chromium. Arguments go to ctest, and choose other suites.
# Needs Debian, and conda, mamba or micromamba.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=scripts/conda.sh
source "$root/scripts/conda.sh"

build_with_tests
conda_environment "$root/build/site/actionlint" actionlint=1.7.12
export TEEKO_SITE=$root/build/site/files

cd "$root"
build/site/actionlint/bin/actionlint .github/workflows/*.yml
rm -rf "$TEEKO_SITE"
scripts/site "$TEEKO_SITE"
# The page's other suites try what it does with its answers, which is the same whoever gives them.
(($#)) || set -- -R '^test_(site|site_grade|conformance_page|page_answers)$'
ctest --test-dir build --output-on-failure -j "$(nproc)" "$@" | tee build/site/tests.log
if grep -F '(Skipped)' build/site/tests.log; then exit 1; fi # for want of a browser
