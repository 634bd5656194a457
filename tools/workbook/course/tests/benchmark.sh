#!/usr/bin/env bash
# Times the grading of a class, which is killed half way and started again, and checks the marks.
#
#   benchmark.sh BUILD/tools/workbook/course/workbook-course COUNT
set -euo pipefail
# shellcheck source=tools/workbook/course/tests/sample-class.sh
. "$(dirname "$0")/sample-class.sh"
program=$1 count=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
make_class "$work/class" "$count"

peak=0
# grade LIMIT: kills the grader once that many results are stored.
grade() {
  local pid kibibytes results
  "$program" grade "$work/class" --out "$work/marks" &
  pid=$!
  while kibibytes=$(awk '/^VmHWM/ { print $2 }' "/proc/$pid/status" 2>/dev/null) && [ -n "$kibibytes" ]; do
    peak=$((kibibytes > peak ? kibibytes : peak))
    results=("$work"/marks/state/01_*/*.json)
    ((${#results[@]} < $1)) || kill -KILL "$pid"
    sleep 0.2
  done
  wait "$pid" || (($? == 137))
}
time { grade $((count / 2)) && grade $((count + 1)); }
echo "The grader's own memory: $((peak / 1024)) MiB"

# A mark depends on the mistake alone, whichever run gave it.
awk -F, 'BEGIN { split("10 4 10 3 10 7 10 0 10 10", due, " ") }
         NR > 1 && $4 != due[substr($1, length($1)) + 1] { print "wrong mark: " $0; bad = 1 }
         END { exit bad || NR != count + 1 }' count="$count" "$work/marks/grades.csv"
echo "All $count marks are right."
