// A known answer to an exercise, from checks/NN/answers: a whole right_*.cu file, or a YAML file of
// edits to the solution. docs/contributing.md has the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/base/finding.hpp"
#include "tools/workbook/core/exercise.hpp"

namespace check {

struct Expectation {
  int step = 0;
  base::Kind kind = base::Kind::crash;
  std::string says;  // words of the message or its detail
  std::string line;  // words of the source line that the finding names

  bool met_by(const base::Finding& finding, const std::string& source) const;
};

struct Answer {
  std::string name;
  std::string source;
  std::optional<Expectation> failure;  // empty for a right answer
};

std::vector<Answer> load_answers(const workbook::Exercise& exercise);

}  // namespace check
