#include <doctest/doctest.h>

#include "tools/workbook/bench/build.hpp"
#include "tools/workbook/bench/tests/support.hpp"

using namespace bench;

TEST_CASE("every benchmark and its baselines compile without a warning" *
          doctest::test_suite("sources")) {
  if (!compiler::toolchain().nvcc) skip("nvcc is not installed");
  const base::Path root = path_from("SOURCE_ROOT");
  std::vector<Subject> subjects;
  for (const base::Path& folder : std::filesystem::directory_iterator(root / "checks")) {
    const Subject subject{folder.filename()};
    if (std::filesystem::exists(benchmark_source(root, subject))) subjects.push_back(subject);
  }
  REQUIRE_FALSE(subjects.empty());

  const base::ScratchFolder programs;
  const BuildRequest request{
      .root = root,
      .like = {.backend = compiler::Backend::gpu, .warnings_as_errors = true},
      .solution = false,
      .student = false,
      .programs = programs.path()};
  for (const Built& built : build(request, subjects)) {
    for (const base::Finding& error : built.errors) FAIL_CHECK(base::render(error, false));
    CHECK_FALSE(built.libraries.benchmark.empty());
  }
}
