#include "tools/workbook/bench/measure.hpp"

#include <map>

#include <doctest/doctest.h>

#include "tools/base/folders.hpp"
#include "tools/compiler/compiler.hpp"

namespace {

using namespace bench;

Libraries fakes() {
  const base::Path folder = base::Path(base::build_root) / "tools/workbook/bench/tests";
  return {.benchmark = folder / "libfake_benchmark.so",
          .baselines = folder / "libfake_solution.so",
          .solution = folder / "libfake_solution.so",
          .student = folder / "libfake_student.so"};
}

Sheet experiment(const std::string& name) {
  const Measurement measured = measure({.libraries = fakes(),
                                        .ladders = false,
                                        .experiment = name,
                                        .patience = std::chrono::seconds(name == "hang" ? 3 : 30)});
  const auto sheet = std::ranges::find(measured.sheets, name, &Sheet::name);
  REQUIRE(sheet != measured.sheets.end());
  return *sheet;
}

}  // namespace

TEST_CASE("a faulty step gets no time, and costs no other row its own") {
  const Measurement measured = measure({.libraries = fakes()});
  CHECK(measured.card.name == "Fake card");
  const Sheet& ladder = measured.sheets.at(0);
  REQUIRE(ladder.rows.size() == 20);
  CHECK(std::ranges::is_sorted(ladder.rows, {}, &Row::order));

  std::map<std::string, std::string> failures;
  for (const Row& row : ladder.rows) {
    CHECK(row.timing.has_value() == row.failure.empty());
    CHECK(row.size == "1000 doubles");  // 4000 do not fit the card
    if (row.timing) continue;
    CHECK(row.role == Role::student);
    failures[row.label] = row.failure;
  }
  CHECK(failures.size() == 8);
  CHECK(failures["wrong"] == "element 999 is wrong");
  CHECK(failures["cached"] == "element 0 is wrong");
  CHECK(failures["wrong_once"] == "element 0 is wrong");
  CHECK(failures["rewrites_input"] == "element 0 is wrong");
  CHECK(failures["crashes"].starts_with("crashed"));
  CHECK(failures["exits"].starts_with("ended the program: last words"));
  CHECK(failures["throws"] == "out of ideas");
  CHECK(failures["missing"] == "missing is not defined");
  CHECK(figure_of(ladder.rows.back(), "answer") == 42);

  const std::vector<Target> targets = targets_of({.sheets = measured.sheets});
  REQUIRE(targets.size() == 18);
  CHECK_FALSE(targets[1].ratio);
  CHECK(targets[1].other_inputs.empty());
  const Target& right = targets.back();
  CHECK(right.code == Role::student);
  CHECK(right.ratio.value_or(0) == doctest::Approx(3));
  REQUIRE(right.other_inputs.size() == 2);  // four times the size does not fit
  CHECK(right.other_inputs[0].size == "973 doubles");
  CHECK(right.other_inputs[1].size == "100 doubles");
  CHECK(right.other_inputs[1].ratio.value_or(0) == doctest::Approx(3));
}

TEST_CASE("a students' copy times the student's code beside the limit") {
  const Measurement measured =
      measure({.libraries = {.benchmark = fakes().benchmark, .student = fakes().solution}});
  const Sheet& ladder = measured.sheets.at(0);
  REQUIRE(ladder.rows.size() == 10);
  CHECK(ladder.rows[8].role == Role::student);
  CHECK(share_of_limit(ladder.rows[8], ladder) == 0.5);
  CHECK(outcome_of({.exercises = {{.sheets = measured.sheets}}}) == base::Outcome::passed);
}

TEST_CASE("a step that hangs is stopped, and not tried again") {
  const Sheet sheet = experiment("hang");
  REQUIRE(sheet.rows.size() == 3);
  CHECK(sheet.rows[0].failure == "still running after 3 s");
  CHECK(milliseconds_of(sheet.rows[1]) == 1);
  CHECK(milliseconds_of(sheet.rows[2]) == 2);
  CHECK(sheet.rows[2].x == 2);
}

TEST_CASE("an outside program is verified, and its warm-up is dropped") {
  const Sheet sheet = experiment("programs");
  REQUIRE(sheet.rows.size() == 3);
  CHECK(milliseconds_of(sheet.rows[0]) == 2);
  CHECK(sheet.rows[1].failure == "wrong output");
  CHECK(sheet.rows[2].failure == "printed fewer than two times");
}

TEST_CASE("a fault in the benchmark itself ends its table") {
  CHECK(experiment("unverified").failure == "nothing verifies the row \"unverified\"");
  CHECK(experiment("broken").failure.starts_with("crashed"));
  CHECK_THROWS_WITH(measure({.libraries = {.benchmark = fakes().solution}}),
                    "the benchmark ended the program: benchmark_module is not defined");
}

TEST_CASE("arrays on the device and on the host are filled, poisoned and verified") {
  const base::Path root = base::source_root;
  const compiler::Result compiled =
      compiler::compile({.sources = {root / "tools/workbook/bench/tests/emulated_benchmark.cu"},
                         .product = compiler::Product::library,
                         .include_folders = {root}});
  for (const base::Finding& finding : compiled.findings) FAIL_CHECK(base::render(finding, false));
  const Measurement measured = measure({.libraries = {.benchmark = compiled.output}});
  REQUIRE(measured.sheets.size() == 2);
  for (const Sheet& sheet : measured.sheets) {
    REQUIRE(sheet.rows.size() == 3);
    CHECK(sheet.rows[0].failure.empty());
    CHECK(figure_of(sheet.rows[0], "sum") == 999 * 500);
    CHECK(sheet.rows[1].failure == "3 of 1000 elements are wrong");
    CHECK_FALSE(sheet.rows[2].timing);
  }
}
