// The bench command on a machine without a GPU.
#include <doctest/doctest.h>

#include "tools/workbook/core/project.hpp"
#include "tools/workbook/tests/checkout.hpp"

namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Checkout, "without a GPU, bench shows recorded results and says so") {
  base::write_file(root() / "checks/01_vector_square/bench.cu", "");
  CHECK(workbook({"bench", "1"}).status == 2);  // nothing is recorded yet

  fs::create_directory(root() / "docs");
  fs::copy(workbook::Project().root() / "docs/results", root() / "docs/results");
  fs::remove_all(root() / "solutions");
  const base::Exit table = workbook({"bench", "1"});
  CHECK(table.status == 0);
  CHECK(table.err.contains("Your code was not run"));
  CHECK(table.out.contains("01_vector_square  (the solution, recorded on"));
  CHECK(table.out.contains("./workbook bench 01_vector_square --experiment crossover"));
  CHECK_FALSE(table.out.contains("02_"));

  const base::Exit json = workbook({"bench", "--json"});
  CHECK(json.out.starts_with("{"));
  CHECK(json.out.ends_with("}\n"));
  CHECK(json.out.contains(R"("recorded": true)"));

  const base::Exit unknown = workbook({"bench", "1", "--experiment", "crosover"});
  CHECK(unknown.status == 2);
  CHECK(unknown.err.contains("--experiment crossover"));
  CHECK(workbook({"bench", "1", "--record"}).status == 2);
}
