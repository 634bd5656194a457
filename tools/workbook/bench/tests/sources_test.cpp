#include <doctest/doctest.h>

#include "tools/base/tests/skip.hpp"
#include "tools/compiler/toolchain.hpp"
#include "tools/workbook/bench/build.hpp"
#include "tools/workbook/core/project.hpp"

using namespace bench;

TEST_CASE("every benchmark and its baselines compile without a warning" *
          doctest::test_suite("sources")) {
  if (!compiler::toolchain().nvcc) skip_test("nvcc is not installed");
  const workbook::Project project;
  const base::ScratchFolder programs;
  const BuildRequest request{.architecture = "sm_75",  // the oldest that both CUDA 12 and 13 take
                             .warnings_as_errors = true,
                             .solution = false,
                             .student = false,
                             .programs = programs.path()};
  const std::vector<Built> all = build(request, project.select({"all"}));
  CHECK(std::ranges::any_of(all,
                            [](const Built& built) { return !built.libraries.benchmark.empty(); }));
  for (const Built& built : all) {
    for (const base::Finding& error : built.errors) FAIL_CHECK(base::render(error, false));
  }
}
