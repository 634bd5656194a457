#include "tools/workbook/bench/results.hpp"

#include <array>
#include <cmath>

namespace bench {
namespace {

template <typename Predicate>
std::optional<double> best_rate(const Sheet& sheet, Predicate counts) {
  std::optional<double> best;
  for (const Row& row : sheet.rows) {
    if (counts(row)) best = std::max(best, rate_of(row));
  }
  return best;
}

std::optional<double> quotient(std::optional<double> above, std::optional<double> below) {
  if (!above || !below) return std::nullopt;
  return *above / *below;
}

const Row* step_of(const Sheet& sheet, const Goal& goal, Role code) {
  const auto found = std::ranges::find_if(
      sheet.rows, [&](const Row& row) { return row.label == goal.label && row.role == code; });
  return found == sheet.rows.end() ? nullptr : &*found;
}

std::optional<double> ratio_of(const Row& step, const Sheet& sheet, const Goal& goal) {
  return quotient(rate_of(step), best_rate(sheet, [&](const Row& row) {
                    return row.role != Role::student &&
                           std::ranges::count(goal.against, row.label) > 0;
                  }));
}

std::vector<OtherInput> other_inputs(const ExerciseResults& exercise, const Sheet& ladder,
                                     const Goal& goal, Role code) {
  std::vector<OtherInput> inputs;
  for (const Sheet& sheet : exercise.sheets) {
    if (sheet.kind != SheetKind::variant || sheet.name != ladder.name) continue;
    if (const Row* step = step_of(sheet, goal, code)) {
      inputs.push_back({sheet.input, step->size, ratio_of(*step, sheet, goal)});
    }
  }
  return inputs;
}

}  // namespace

std::string_view name_of(Role role) {
  constexpr std::array names{"baseline", "solution", "student", "peer", "limit"};
  return names.at(static_cast<std::size_t>(role));
}

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  const double place = share * static_cast<double>(values.size() - 1);
  const double below = std::floor(place);
  return std::lerp(values.at(below), values.at(std::ceil(place)), place - below);
}

Timing summarise(const std::vector<double>& milliseconds) {
  const double median = quantile(milliseconds, 0.5);
  const double range = quantile(milliseconds, 0.75) - quantile(milliseconds, 0.25);
  return {median, median > 0 ? range / median : 0, static_cast<int>(milliseconds.size())};
}

std::optional<double> milliseconds_of(const Row& row) {
  return row.timing ? std::optional(row.timing->ms) : std::nullopt;
}

std::optional<double> rate_of(const Row& row) {
  if (!row.timing || row.timing->ms <= 0 || row.work.amount <= 0) return std::nullopt;
  return row.work.amount / row.timing->ms * 1000;
}

std::optional<double> share_of_limit(const Row& row, const Sheet& sheet) {
  if (sheet.kind == SheetKind::experiment) return std::nullopt;
  return quotient(rate_of(row), best_rate(sheet, [&](const Row& other) {
                    return other.role == Role::limit && other.work.unit == row.work.unit;
                  }));
}

std::optional<double> figure_of(const Row& row, const std::string& figure) {
  if (figure == "ms") return milliseconds_of(row);
  if (figure == "rate") return rate_of(row);
  const auto column = std::ranges::find(row.columns, figure, &Column::name);
  return column == row.columns.end() ? std::nullopt : std::optional(column->value);
}

std::vector<std::string> column_names(const std::vector<Row>& rows) {
  std::vector<Column> all;
  for (const Row& row : rows) all.insert(all.end(), row.columns.begin(), row.columns.end());
  return distinct(all, &Column::name);
}

std::vector<Target> targets_of(const ExerciseResults& exercise) {
  std::vector<Target> targets;
  for (const Sheet& ladder : exercise.sheets) {
    for (const Goal& goal : ladder.goals) {
      for (const Role code : {Role::solution, Role::student}) {
        if (const Row* step = step_of(ladder, goal, code)) {
          targets.push_back({goal.name, code, goal.ratio, ratio_of(*step, ladder, goal),
                             other_inputs(exercise, ladder, goal, code)});
        }
      }
    }
  }
  return targets;
}

base::Outcome outcome_of(const Results& results) {
  using base::Outcome;
  Outcome outcome = Outcome::passed;
  for (const ExerciseResults& exercise : results.exercises) {
    for (const Sheet& sheet : exercise.sheets) {
      if (!sheet.failure.empty()) return Outcome::not_judged;
      for (const Row& row : sheet.rows) {
        if (row.timing) continue;
        if (row.role != Role::solution && row.role != Role::student) return Outcome::not_judged;
        outcome = Outcome::wrong;
      }
    }
  }
  return outcome;
}

const Sheet* find_sheet(const std::vector<Sheet>& sheets, const Sheet& like) {
  const auto found = std::ranges::find_if(sheets, [&](const Sheet& sheet) {
    return sheet.kind == like.kind && sheet.name == like.name && sheet.input == like.input;
  });
  return found == sheets.end() ? nullptr : &*found;
}

void absorb(std::vector<Sheet>& sheets, const Sheet& part) {
  const Sheet* known = find_sheet(sheets, part);
  if (known == nullptr) {
    sheets.push_back(part);
    return;
  }
  Sheet& sheet = sheets[known - sheets.data()];
  if (!part.goals.empty()) sheet.goals = part.goals;
  if (!part.failure.empty()) sheet.failure = part.failure;
  const auto place = [](const Row& row) { return std::pair(row.order, row.role); };
  for (const Row& row : part.rows) {
    sheet.rows.insert(std::ranges::upper_bound(sheet.rows, place(row), {}, place), row);
  }
}

Results merged(Results older, const Results& newer) {
  older.card = newer.card;
  std::vector<ExerciseResults>& kept = older.exercises;
  for (const ExerciseResults& exercise : newer.exercises) {
    std::erase_if(kept, [&](const ExerciseResults& old) { return old.name == exercise.name; });
    kept.insert(std::ranges::upper_bound(kept, exercise.name, {}, &ExerciseResults::name),
                exercise);
  }
  return older;
}

}  // namespace bench
