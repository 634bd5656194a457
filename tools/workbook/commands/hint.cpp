#include <algorithm>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/workbook/commands/commands.hpp"
#include "tools/workbook/commands/progress.hpp"

namespace workbook {

Outcome hint(const Project& project, const std::string& word, std::optional<int> number) {
  const Exercise& exercise = named_or_current(project, word);
  const Progress progress = load_progress(project, exercise);
  const Step* step = number ? &exercise.step(*number) : progress.next_step(exercise);
  if (step == nullptr) {
    fmt::print("Every step of {} passed its last check. For one step's hints, add --step N.\n",
               exercise.name);
    return Outcome::passed;
  }

  const int levels = static_cast<int>(step->hints.size());
  const auto seen = progress.hints_seen.find(step->number);
  const int level =
      std::clamp(seen == progress.hints_seen.end() ? 0 : seen->second, 0, levels - 1) + 1;
  update_progress(project, exercise,
                  [&](Progress& saved) { saved.hints_seen[step->number] = level; });

  const bool colour = base::wants_colour(stdout);
  fmt::print("{}, step {}: {}\n", exercise.name, step->number, step->task);
  for (int i = 0; i < level; ++i) {
    fmt::print("\n{}\n{}\n",
               base::styled(fmt::format("Hint {} of {}", i + 1, levels), base::Style::bold, colour),
               base::trimmed(step->hints[i]));
  }
  if (level < levels) fmt::print("\nAsk again for a stronger hint.\n");
  return Outcome::passed;
}

}  // namespace workbook
