// What a run of the benchmarks measured, and what follows from it.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tools/base/finding.hpp"
#include "tools/workbook/bench/harness.hpp"

namespace bench {

struct Timing {
  double ms = 0;      // the median
  double spread = 0;  // the interquartile range over the median
  int runs = 0;
};

struct Column {
  std::string name;
  double value = 0;
};

struct Row : RowInfo {
  int order = 0;  // in the benchmark's source; a step's two rows share it
  std::optional<Timing> timing;
  std::string failure;  // why there is no timing
  std::vector<Column> columns;
};

enum class SheetKind { ladder, variant, experiment };

// One table of rows.
struct Sheet {
  SheetKind kind = SheetKind::ladder;
  std::string name;   // a variant has its ladder's
  std::string input;  // of a variant: "a tenth"
  Plot plot;          // of an experiment, which has no rows unless it was asked for
  std::vector<Row> rows;
  std::vector<Goal> goals;
  std::string failure;  // outside any row

  bool is_blank() const { return rows.empty() && failure.empty(); }
};

struct ExerciseResults {
  std::string name;
  std::string date;
  std::string cuda_version;
  std::vector<Sheet> sheets;
};

struct Results {
  CardInfo card;
  bool recorded = false;  // read from docs/results, not measured now
  std::vector<ExerciseResults> exercises;
};

struct OtherInput {
  std::string input;
  std::string size;
  std::optional<double> ratio;
};

// How one file, the solution's or the student's, stands against a goal.
struct Target {
  std::string name;
  Role code = Role::solution;
  double target = 0;
  std::optional<double> ratio;  // none when either side has no time
  std::vector<OtherInput> other_inputs;

  bool met() const { return ratio && *ratio >= target; }
};

std::string_view name_of(Role role);

// Interpolates between neighbours. `values` is not empty.
double quantile(std::vector<double> values, double share);
Timing summarise(const std::vector<double>& milliseconds);

std::optional<double> milliseconds_of(const Row& row);
std::optional<double> rate_of(const Row& row);
// The row's rate over that of the sheet's fastest limit.
std::optional<double> share_of_limit(const Row& row, const Sheet& sheet);
// `figure` is "ms", "rate" or the name of a column.
std::optional<double> figure_of(const Row& row, const std::string& figure);

std::vector<std::string> column_names(const std::vector<Row>& rows);

std::vector<Target> targets_of(const ExerciseResults& exercise);

// Wrong when a step failed, and not judged when something else did.
base::Outcome outcome_of(const Results& results);

// The sheet with the same kind, name and input.
const Sheet* find_sheet(const std::vector<Sheet>& sheets, const Sheet& like);

// Adds the rows, goals and failure of `part` to its sheet, which is appended if it is new.
void absorb(std::vector<Sheet>& sheets, const Sheet& part);

// Exercises in `newer` replace those of the same name, and the others stay.
Results merged(Results older, const Results& newer);

// The different values of key(item), in the order in which they first appear.
template <typename Item, typename Key>
std::vector<std::string> distinct(const std::vector<Item>& items, Key key) {
  std::vector<std::string> keys;
  for (const Item& item : items) {
    std::string name = std::invoke(key, item);
    if (std::ranges::count(keys, name) == 0) keys.push_back(std::move(name));
  }
  return keys;
}

}  // namespace bench
