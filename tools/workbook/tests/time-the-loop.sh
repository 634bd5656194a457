#!/usr/bin/env bash
# Times the student's loop through the launcher: the median of five runs, and the peak memory of
# the largest process. Each edit is of a copy of the solution, so every step runs to its end.
#
#   time-the-loop.sh [EXERCISE NUMBERS]
set -euo pipefail
cd "$(dirname "$0")/../../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# measure LABEL FILE-TO-EDIT COMMAND...
measure() {
  local label=$1 edited=$2
  shift 2
  "$@" >/dev/null 2>&1
  for _ in 1 2 3 4 5; do
    echo "long edit_$RANDOM$RANDOM;" >>"$edited"
    command time --format '%e %M' --output "$work/time" "$@" >/dev/null 2>&1
    cat "$work/time"
  done | sort -n | awk -v label="$label" 'NR == 3 { printf "%-32s %5.2f s %4d MiB\n", label, $1, $2 / 1024 }'
}

measure list /dev/null ./workbook list
(($#)) || mapfile -t numbers < <(seq -w 1 15)
for number in "$@" "${numbers[@]}"; do
  name=$(basename "$(echo "checks/$number"_*)")
  file=$(basename "$(echo "checks/$name/skeleton/"*)")
  cp "solutions/$name/$file" "$work/$file"
  measure "$name, edited" "$work/$file" ./workbook check --backend cpu "$work/$file"
  measure "$name, unchanged" /dev/null ./workbook check --backend cpu "$work/$file"
done
