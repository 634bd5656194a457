#include <doctest/doctest.h>

#include "tools/base/folders.hpp"
#include "tools/base/process.hpp"
#include "tools/base/tests/skip.hpp"
#include "tools/base/text.hpp"
#include "tools/workbook/bench/labels.hpp"
#include "tools/workbook/bench/plots.hpp"
#include "tools/workbook/bench/recorded.hpp"
#include "tools/workbook/bench/tables.hpp"
#include "tools/workbook/bench/tests/example.hpp"

using namespace bench;

TEST_CASE("numbers keep three digits or more") {
  CHECK(number(1.42391) == "1.424");
  CHECK(number(0.0123456) == "0.0123");
  CHECK(number(211.14) == "211.1");
  CHECK(number(3016.7) == "3017");
  CHECK(number(0) == "0");
  CHECK(number(1.2e-7) == "1.2e-07");
  CHECK(number(std::nullopt) == "-");
}

TEST_CASE("the terminal gets a table for each ladder and experiment, and the targets") {
  Results results = example_results();
  Row& failed = results.exercises[0].sheets[0].rows[3];
  failed.timing.reset();
  failed.failure = "2 of 9\nare wrong";
  CHECK(to_text(results) ==
        R"(01_copy  (your file and the solution, measured on Test Card 1, CUDA 13.0, 2030-01-02)

Copying, 2^20 doubles
                   ms  spread   GB/s  of limit
  baseline  slow   16    1.0%  62.50     12.5%
  baseline  plain  10    1.0%    100     20.0%
  solution  fast    4    1.0%    250     50.0%
  yours     fast    -       -      -         -
  limit     copy    2    1.0%    500    100.0%
  No time for fast (yours): 2 of 9 are wrong

By size: time (ms)
  doubles    CPU    GPU
  1000     0.500  1.500
  2^20     2.500  3.500

Targets, and the same ratios on other inputs
                             target  ratio  ragged  a tenth  four times
  solution  quick  met           2×  2.50×       -    1.50×           -
  yours     quick  no ratio      2×      -       -        -           -
  Under the target for quick (solution): a tenth
)");
  results.exercises[0].sheets[1].input = "skewed";
  CHECK(to_text(results).contains("… skewed                    1.50×\n"));
  std::erase_if(results.exercises[0].sheets[0].rows,
                [](const Row& row) { return row.role == Role::student; });
  results.recorded = true;
  CHECK(to_text(results).contains("(the solution, recorded on Test Card 1"));
  CHECK(to_csv(results).contains("\nTest Card 1,recorded,"));
}

TEST_CASE("text stays text in CSV and in Markdown") {
  Results results = example_results();
  Row& row = results.exercises[0].sheets[0].rows[0];
  row.label = "=a_b|\"c\", <_d>";
  row.columns = {{"hits, kept", -35.5}};

  const std::string csv = to_csv(results);
  const auto lines = base::split_lines(csv);
  REQUIRE(lines.size() == 12);
  CHECK(
      lines[0] ==
      R"(card,source,exercise,table,input,size,x,role,label,ms,spread,runs,rate,unit,share_of_limit,failure,"hits, kept")");
  CHECK(
      lines[1] ==
      R"(Test Card 1,measured,01_copy,Copying,,2^20 doubles,,baseline,"'=a_b|""c"", <_d>",16,0.01,9,62.5,GB/s,0.125,,-35.5)");
  CHECK(lines[11] ==
        "Test Card 1,measured,01_copy,sizes,,,1048576,peer,GPU,3.5,0.01,9,285.7142857,GB/s,,,");

  const std::string page = to_markdown(results, "card");
  CHECK(page.contains(R"(| baseline | =a_b\|"c", \<\_d\> | 16 | 1.0% | 62.50 | 12.5% | -35.50 |)"));
  CHECK(page.contains("![By size](card/01_copy-sizes.png)"));
}

TEST_CASE("a plot's script holds its data, and leaves out rows without a time") {
  Results results = example_results();
  Sheet& sweep = results.exercises[0].sheets[2];
  sweep.rows[1].timing.reset();
  const std::string script = gnuplot_script(sweep, "Bob's\ncard");
  CHECK(script.contains("$series0 << END\n1000 0.5\n1048576 2.5\nEND\n"));
  CHECK(script.contains("$series1 << END\n1048576 3.5\nEND\n"));
  CHECK(script.contains("set logscale y"));
  CHECK(script.contains("(1e0, 2e0, 5e0)"));
  CHECK(gnuplot_script(results.exercises[0].sheets[0], "").contains("'250 (4 ms)' at 250,"));
  CHECK(script.contains("'Bob''s card'"));

  for (Row& row : sweep.rows) row.timing.reset();
  CHECK_FALSE(has_plot(sweep));
}

TEST_CASE("the recorded pages are those that their JSON gives") {
  const base::Path folder = base::Path(base::source_root) / "docs" / "results";
  const std::vector<Results> cards = read_recorded(folder);
  REQUIRE_FALSE(cards.empty());
  for (const Results& results : cards) {
    const std::string card = slug(results.card.name);
    const std::string saved = base::read_file(folder / (card + ".md"));
    const std::string made = to_markdown(results, card);
    CHECK_MESSAGE((base::split_lines(saved) == base::split_lines(made)),
                  "run ./workbook bench --redraw");
    CHECK(outcome_of(results) == base::Outcome::passed);
  }
}

TEST_CASE("gnuplot draws every style, whatever the labels hold" * doctest::test_suite("plots")) {
  if (!base::find_program("gnuplot")) skip_test("gnuplot is not installed");
  const base::ScratchFolder scratch;
  const base::Path folder = scratch.path() / "it's a folder";
  const base::Path witness = scratch.path() / "ran";
  Results results = example_results();
  std::vector<Sheet>& sheets = results.exercises[0].sheets;
  sheets[0].rows[0].label = "it's `touch " + witness.string() + "` \"@x\" \\";
  sheets[2].rows[0].label = sheets[0].rows[0].label;
  for (const Style style : {Style::lines, Style::log_x, Style::bars}) {
    Sheet sheet = sheets[2];
    sheet.name += std::to_string(sheets.size());
    sheet.plot.style = style;
    sheets.push_back(sheet);
  }
  record(results, folder);
  base::write_file(folder / "test-card-1" / "stale.png", "");

  CHECK(redraw(folder) == std::vector{folder / "test-card-1.md"});
  int pictures = 0;
  for (const base::Path& file : std::filesystem::directory_iterator(folder / "test-card-1")) {
    CHECK(base::read_file(file).starts_with("\x89PNG"));
    ++pictures;
  }
  CHECK(pictures == 5);
  CHECK_FALSE(std::filesystem::exists(witness));
}
