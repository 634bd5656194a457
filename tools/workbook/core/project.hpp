// The checkout that the workbook serves, and the build that belongs to it.
// Whatever keeps a command from doing its job is thrown as std::runtime_error, for exit status 2.
#pragma once

#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "tools/workbook/core/exercise.hpp"

namespace workbook {

class Project {
 public:
  // The checkout that this program was built from, or the one that WORKBOOK_ROOT names.
  Project();

  const Path& root() const { return root_; }
  Path build_folder() const;
  Path state_folder() const { return root_ / ".workbook"; }
  const std::vector<Exercise>& exercises() const { return exercises_; }

  // By "5", "05", "popcorn", "05_popcorn", or a path in one of its folders.
  const Exercise& find(const std::string& word) const;

  // Each word as for `find`, or "all".
  std::vector<const Exercise*> select(const std::vector<std::string>& words) const;

  // The first call brings the exercise's checker up to date, unless WORKBOOK_PREBUILT is set.
  Path checker(const Exercise& exercise) const;

 private:
  Path root_;
  std::vector<Exercise> exercises_;
  mutable std::mutex building_;
  mutable std::set<std::string> built_;
};

// The solution or the student's file. Throws if it is not there.
Path source_of(const Exercise& exercise, bool solution);

}  // namespace workbook
