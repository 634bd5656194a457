// Finds the line of the student's file to show, and the reason why their process ended.
#pragma once

#include <string>

#include "tools/base/finding.hpp"
#include "tools/base/process.hpp"

namespace check {

// Moves a finding from a header to the line of `source` that led there, and gives one that has no
// place the line where `function` is defined.
void blame_student(base::Finding& finding, const std::string& source, const std::string& function);

// For a process that ended during `function` and left no finding.
base::Finding explain_exit(const std::string& function, const base::Exit& exit,
                           const std::string& output, const std::string& excess);

}  // namespace check
