// What a checker tells the workbook about one step.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/base/finding.hpp"

namespace base {

struct StepVerdict {
  std::vector<Finding> findings;      // the step passed if none is an error
  std::string trial;                  // the call that failed: "square_simple, n = 1000"
  std::string output;                 // what the code printed in that call
  std::vector<std::string> pictures;  // paths of PNG files that show the failure
};

std::string serialise(const StepVerdict& verdict);
StepVerdict parse_step_verdict(std::string_view text);

void to_json(nlohmann::json& json, const StepVerdict& verdict);

}  // namespace base
