// Results that were never measured.
#pragma once

#include <string>

#include "tools/workbook/bench/results.hpp"

// A row that moves a gigabyte.
inline bench::Row timed_row(int order, bench::Role role, const std::string& label, double ms) {
  return {{label, role, "2^20 doubles", {1, "GB/s"}}, order, bench::Timing{ms, 0.01, 9}};
}

// A ladder with a target, a variant of it, and an experiment.
inline bench::Results example_results() {
  using bench::Role;
  using bench::SheetKind;
  bench::Sheet ladder{.name = "Copying", .goals = {{"quick", "fast", {"slow", "plain"}, 2}}};
  ladder.rows = {timed_row(0, Role::baseline, "slow", 16),
                 timed_row(1, Role::baseline, "plain", 10), timed_row(2, Role::solution, "fast", 4),
                 timed_row(2, Role::student, "fast", 8), timed_row(3, Role::limit, "copy", 2)};
  bench::Sheet tenth{.kind = SheetKind::variant, .name = "Copying", .input = "a tenth"};
  tenth.rows = {timed_row(1, Role::baseline, "plain", 3), timed_row(2, Role::solution, "fast", 2)};
  bench::Sheet sweep{.kind = SheetKind::experiment,
                     .name = "sizes",
                     .plot = {"By size", "doubles", "ms", bench::Style::log_log}};
  for (const double x : {1000, 1 << 20}) {
    for (const char* series : {"CPU", "GPU"}) {
      const int order = static_cast<int>(sweep.rows.size());
      sweep.rows.push_back(timed_row(order, Role::peer, series, 0.5 + order));
      sweep.rows.back().x = x;
      sweep.rows.back().size.clear();
    }
  }
  return {.card = {"Test Card 1", "9.0", 4, 1 << 30, 1 << 20, "13.0", "13.0"},
          .exercises = {{"01_copy", "2030-01-02", "13.0", {ladder, tenth, sweep}}}};
}
