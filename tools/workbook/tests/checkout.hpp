// A scratch copy of the first two exercises, in a path with spaces, to try commands on.
#pragma once

#include <string>
#include <vector>

#include "tools/base/process.hpp"

class Checkout {
 public:
  Checkout();

  const base::Path& root() const { return root_; }
  base::Path student_file() const { return root_ / "exercises/01_vector_square/square.cu"; }
  std::string solution() const;

  // The student's file becomes the solution, with `code` at the start of step 1's function.
  // Returns "square.cu:LINE" for that code.
  std::string solve_with(const std::string& code = "") const;

  base::Command command(std::vector<std::string> arguments) const;
  base::Exit workbook(std::vector<std::string> arguments) const;

 private:
  base::ScratchFolder scratch_;
  base::Path root_;
};
