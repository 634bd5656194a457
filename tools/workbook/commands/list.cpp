#include <algorithm>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/workbook/commands/commands.hpp"
#include "tools/workbook/commands/progress.hpp"

namespace workbook {
namespace {

using base::Style;

// One mark a step: # passed, ? passed before the file changed, . to do.
std::string marks(const Exercise& exercise, const Progress& progress, bool colour) {
  std::string text;
  for (const Step& step : exercise.steps) {
    if (!progress.passed.contains(step.number)) {
      text += ".";
    } else {
      text += progress.stale ? base::styled("?", Style::yellow, colour)
                             : base::styled("#", Style::green, colour);
    }
  }
  return text;
}

std::string status(const Exercise& exercise, const Progress& progress) {
  if (progress.stale) return "changed since its last check";
  const Step* next = progress.next_step(exercise);
  if (next == nullptr) return "done";
  if (progress.fingerprint.empty()) return "";
  return fmt::format("at step {}, {}", next->number, next->name);
}

}  // namespace

Outcome list(const Project& project) {
  const bool colour = base::wants_colour(stdout);
  std::size_t name_width = 0;
  std::size_t most_steps = 0;
  for (const Exercise& exercise : project.exercises()) {
    name_width = std::max(name_width, exercise.name.size());
    most_steps = std::max(most_steps, exercise.steps.size());
  }
  const Exercise* current = first_unfinished(project);
  std::size_t steps = 0;
  std::size_t passed = 0;
  for (const Exercise& exercise : project.exercises()) {
    const Progress progress = load_progress(project, exercise);
    steps += exercise.steps.size();
    passed += progress.stale ? 0 : progress.passed.size();
    const std::string state = status(exercise, progress);
    fmt::print("{} {:{}}  [{}]{:{}}{}{}\n", &exercise == current ? ">" : " ", exercise.name,
               name_width, marks(exercise, progress, colour), "",
               most_steps + 2 - exercise.steps.size(), exercise.title,
               state.empty() ? "" : base::styled(" (" + state + ")", Style::dim, colour));
  }
  fmt::print("{} of {} steps passed.{}\n", passed, steps,
             current == nullptr ? " You have finished the workbook." : "");
  return Outcome::passed;
}

}  // namespace workbook
