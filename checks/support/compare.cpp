#include "checks/support/compare.hpp"

#include <fmt/format.h>

#include "checks/support/pictures.hpp"
#include "checks/support/step.hpp"
#include "checks/support/technique.hpp"

namespace check {
namespace {

void draw(const Comparison& comparison) {
  if (comparison.width == 0 || settings().pictures.empty()) return;
  const std::string stem = fmt::format("{}/step{}", settings().pictures, settings().step);
  verdict().pictures = write_pictures(comparison, stem);
}

// Until a step has run a kernel, that says more than its wrong output does.
void expect_started(const Trial& trial) {
  if (!Trial::any_kernel_ran()) expect_a_kernel(trial);
}

}  // namespace

void expect_match(const Trial& trial, const Comparison& comparison, const std::string& advice) {
  std::optional<Pattern> pattern = find_pattern(comparison, advice);
  if (!pattern) return;
  expect_started(trial);
  if (pattern->coverage && trial.trace() != nullptr && trial.trace()->kernels.empty()) {
    pattern->detail = "No kernel ran. Does the function return early, before the output is set?";
  }
  draw(comparison);
  trial.fail(Kind::wrong_output, pattern->message, pattern->detail,
             pattern->coverage ? last_launch(trial) : base::Location{});
}

void expect_value(const Trial& trial, const std::string& name, double actual, double expected,
                  double tolerance, const std::string& advice) {
  const Cell cell{.actual = actual, .expected = expected, .tolerance = tolerance};
  if (cell.close()) return;
  expect_started(trial);
  trial.fail(Kind::wrong_output, fmt::format("{} {}", name, describe(cell)), advice);
}

}  // namespace check
