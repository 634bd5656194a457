#include <fmt/format.h>

#include "tools/workbook/commands/commands.hpp"
#include "tools/workbook/commands/progress.hpp"

namespace workbook {
namespace {

// Beside the student's file, where deleting .workbook or the build does not reach it.
Path unused_backup(const Exercise& exercise) {
  const std::string stem = Path(exercise.file_name).stem();
  for (int number = 1;; ++number) {
    Path path = exercise.folder() / "backups" / fmt::format("{}-{}.cu", stem, number);
    if (!std::filesystem::exists(path)) return path;
  }
}

}  // namespace

Outcome reset(const Project& project, const std::string& word) {
  const Exercise& exercise = named_or_current(project, word);
  const Path file = exercise.student_file();
  const std::string skeleton = base::read_file(exercise.skeleton_file());
  const base::Descriptor lock = base::lock_file(project.state_folder() / "reset.lock");
  if (std::filesystem::exists(file)) {
    const std::string work = base::read_file(file);
    if (work == skeleton) {
      fmt::print("{} is the skeleton already.\n", base::display_path(file));
      return Outcome::passed;
    }
    const Path backup = unused_backup(exercise);
    base::write_file(backup, work);
    fmt::print("Your work is kept in {}\n", base::display_path(backup));
  }
  base::write_file(file, skeleton);
  update_progress(project, exercise, [](Progress& progress) { progress = {}; });
  fmt::print("{} is the skeleton again.\n", base::display_path(file));
  return Outcome::passed;
}

}  // namespace workbook
