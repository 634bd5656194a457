#!/bin/sh
# Gradescope runs this once, as root, to build the autograder's image.
set -eu
cd /autograder/source/workbook

sh ./workbook submit --help >/dev/null # the launcher installs and builds
for folder in exercises/*/; do
  name=${folder#exercises/}
  set -- "$@" "checks/checker-${name%%_*}"
done
ninja -C .workbook/build "$@"

# The unprivileged user who compiles and runs students' code may read the workbook, and no more.
chmod -R a+rX,go-w /autograder/source
