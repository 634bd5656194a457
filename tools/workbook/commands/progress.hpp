// What the student has passed, and which hints they have seen. Each exercise has one small file,
// .workbook/progress/NAME.json. It holds none of their work: a check rebuilds a damaged one.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "tools/workbook/core/project.hpp"

namespace workbook {

struct Progress {
  std::string fingerprint;  // of the file that was last checked; empty if it never was
  std::set<int> passed;     // the numbers of the steps that it passed
  std::map<int, int> hints_seen;
  bool stale = false;  // the file has changed since; not stored

  bool finished(const Exercise& exercise) const { return !stale && next_step(exercise) == nullptr; }

  // The first step that did not pass; null if all did.
  const Step* next_step(const Exercise& exercise) const;
};

std::string student_fingerprint(const Exercise& exercise);

Progress load_progress(const Project& project, const Exercise& exercise);

// Safe beside other commands. If it cannot save, it warns and leaves the old file as it was.
void update_progress(const Project& project, const Exercise& exercise,
                     const std::function<void(Progress&)>& change);

// Null when every exercise is finished.
const Exercise* first_unfinished(const Project& project);

// The exercise that `word` names or, if it is empty, the first unfinished one, or else the last.
const Exercise& named_or_current(const Project& project, const std::string& word);

}  // namespace workbook
