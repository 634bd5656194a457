// A scratch checkout with a class beside it.
#pragma once

#include "tools/workbook/core/project.hpp"
#include "tools/workbook/tests/checkout.hpp"

struct Course : Checkout {
  base::Command course_command(std::vector<std::string> arguments) const {
    base::Command changed = command(std::move(arguments));
    changed.arguments[0] =
        workbook::Project().build_folder() / "tools/workbook/course/workbook-course";
    changed.environment["WORKBOOK_GATE"] = "clang";  // nvcc would double the tests' time
    return changed;
  }

  base::Exit course(std::vector<std::string> arguments) const {
    return base::run(course_command(std::move(arguments)));
  }

  std::string read(const base::Path& file) const { return base::read_file(root() / file); }
};
