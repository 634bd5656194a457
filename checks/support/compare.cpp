#include "checks/support/compare.hpp"

#include <fmt/format.h>

#include "checks/support/pictures.hpp"
#include "checks/support/step.hpp"
#include "checks/support/technique.hpp"

namespace check {

void draw(const Comparison& comparison) {
  if (comparison.width == 0 || comparison.cells.empty() || settings().pictures.empty()) return;
  const std::string stem = fmt::format("{}/step{}", settings().pictures, settings().step);
  verdict().pictures = write_pictures(comparison, stem);
}

void expect_match(const Trial& trial, const Comparison& comparison, const std::string& advice) {
  const std::optional<Pattern> pattern = find_pattern(comparison, advice);
  if (!pattern) return;
  expect_a_kernel(trial);
  draw(comparison);
  trial.fail(Kind::wrong_output, pattern->message, pattern->detail,
             pattern->coverage ? last_launch(trial) : base::Location{});
}

void expect_value(const Trial& trial, const std::string& name, double actual, double expected,
                  double tolerance, const std::string& advice) {
  const Cell cell{.actual = actual, .expected = expected, .tolerance = tolerance};
  if (cell.close()) return;
  expect_a_kernel(trial);
  trial.fail(Kind::wrong_output, fmt::format("{} {}", name, describe(cell)), advice);
}

}  // namespace check
