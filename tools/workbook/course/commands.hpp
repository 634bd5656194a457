// The commands for running a course. Whatever stops one is thrown as std::runtime_error.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/base/finding.hpp"
#include "tools/workbook/project.hpp"

namespace course {

using base::Path;
using Words = std::vector<std::string>;

struct GradeOptions {
  Path download, out, roster, points;
  std::string column;
  Words exercises;  // empty for those that anyone handed in
  std::optional<std::uint64_t> seed;
  std::size_t jobs = 0;  // 0 for one on each core
  bool gpu = false;
  double speed = 0;                 // points for each exercise
  std::size_t slurm = 0;            // the size of the job array
  std::size_t part = 0, parts = 0;  // in a job of that array, counted from 1
  Words arguments;                  // as given, for those jobs
};

// Not judged if any submission was.
base::Outcome grade(const workbook::Project& project, const GradeOptions& options);

void handout(const workbook::Project& project, const Path& folder, const Words& exercises);
void submit(const workbook::Project& project, const Path& zip, const Words& exercises);
void gradescope(const workbook::Project& project, const Path& zip, const Words& exercises,
                const Path& points);

// What the Gradescope zip runs, as root: every exercise of this copy, for one student.
void autograde(const workbook::Project& project, const Path& submission, const Path& results,
               const Path& points);

}  // namespace course
