#include <unistd.h>

#include <exception>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/workbook/commands/commands.hpp"
#include "tools/workbook/commands/keyboard.hpp"
#include "tools/workbook/commands/progress.hpp"

namespace workbook {
namespace {

// The file is read again and again, and not watched with inotify: that misses changes made from
// Windows to a WSL mount, and loses a file that an editor saves by renaming.
constexpr std::chrono::milliseconds pause{80};

using Contents = std::optional<std::string>;

void show_keys(const Exercise& exercise) {
  const std::string keys =
      fmt::format("Watching {}   h hint   n next   c check   l list   q quit", exercise.file_name);
  fmt::print("\n{}\n", base::styled(keys, base::Style::dim, base::wants_colour(stdout)));
  std::fflush(stdout);
}

void check_afresh(const Project& project, const Exercise& exercise) {
  if (isatty(STDOUT_FILENO) == 1) fmt::print("\x1b[H\x1b[2J");
  std::fflush(stdout);
  try {
    check(project, {.exercises = {exercise.name}});
  } catch (const std::exception& error) {
    fmt::print("{}\n", base::printable(error.what()));  // the next save may mend it
  }
  show_keys(exercise);
}

// The next unfinished exercise, going round from the last to the first.
const Exercise* following(const Project& project, const Exercise* current) {
  const std::vector<Exercise>& all = project.exercises();
  for (std::size_t ahead = 1; ahead < all.size(); ++ahead) {
    const Exercise& exercise = all[(current - all.data() + ahead) % all.size()];
    if (!load_progress(project, exercise).finished(exercise)) return &exercise;
  }
  return current;
}

}  // namespace

Outcome watch(const Project& project, const std::string& word) {
  const Exercise* exercise = &named_or_current(project, word);
  Keyboard keyboard;
  Contents checked;
  Contents previous;
  for (char key = 'c'; key != 'q'; key = keyboard.wait_for_key(pause).value_or(0)) {
    if (key == 'n') exercise = following(project, exercise);
    const Contents now = base::try_read_file(exercise->student_file());
    // Seen twice, so the editor has finished writing.
    const bool saved = now && now != checked && now == previous;
    previous = now;
    if (saved || key == 'c' || key == 'n') {
      checked = now;
      check_afresh(project, *exercise);
    }
    if (key == 'h' || key == 'l') {
      fmt::print("\n");
      key == 'h' ? hint(project, exercise->name, std::nullopt) : list(project);
      show_keys(*exercise);
    }
  }
  return Outcome::passed;
}

}  // namespace workbook
