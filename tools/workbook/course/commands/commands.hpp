// The commands for running a course. Whatever stops one is thrown as std::runtime_error.
#pragma once

#include "tools/base/finding.hpp"
#include "tools/workbook/core/project.hpp"
#include "tools/workbook/course/judging/grading.hpp"

namespace course {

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
