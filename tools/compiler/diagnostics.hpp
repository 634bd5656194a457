// Reads the messages of clang, gcc, nvcc and the linkers, and turns them into findings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/compiler/steps.hpp"

namespace compiler {

struct Diagnostic {
  base::Location where;
  bool error = true;
  std::string message;
  std::vector<base::Related> notes;  // also the chain of instantiations, innermost first
};

std::vector<Diagnostic> parse_diagnostics(std::string_view output);

// Puts each on a line of `user_files`, the first of which is the source. The result is short: one
// finding a line, few findings, and errors alone if there are any.
Findings to_findings(const std::vector<Diagnostic>& diagnostics,
                     const std::vector<Path>& user_files);

// Folds template arguments and cuts the rest, until the message fits a line or two.
std::string shortened(std::string message);

// The text inside the first pair of quotation marks, of any compiler's kind.
std::string_view quoted_name(std::string_view message);

}  // namespace compiler
