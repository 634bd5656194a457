// `workbook check`, on code that is right, wrong and out of control.
#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "tools/workbook/tests/checkout.hpp"

TEST_CASE_FIXTURE(Checkout, "an exercise has many names, and an unknown one gets the list") {
  for (const char* name :
       {"1", "01", "Vector_Square", "square", "01_vector_square", "exercises/01_vector_square/"}) {
    CHECK(workbook({"hint", name}).out.contains("01_vector_square, step 1"));
  }
  const base::Exit unknown = workbook({"check", "cube"});
  CHECK(unknown.status == 2);
  CHECK(unknown.err.contains("01_vector_square\n  02_thrust_mean_var"));
}

TEST_CASE_FIXTURE(Checkout, "what cannot be judged has status 2") {
  CHECK(workbook({"check", "--no-such-option"}).status == 2);
  CHECK(workbook({"check", "1", "--step", "9"}).status == 2);
  CHECK(workbook({"check", "1", "--file", "missing.cu"}).status == 2);
  CHECK(workbook({"check", "1", "--backend", "gpu"}).status == 2);
  solve_with("cudaGraph_t graph; cudaGraphCreate(&graph, 0);");
  const base::Exit exit = workbook({"check", "1"});
  CHECK(exit.status == 2);
  CHECK(exit.out.contains("cudaGraph"));
  CHECK_FALSE(exit.out.contains("FAIL"));
}

TEST_CASE_FIXTURE(Checkout, "the JSON says whose file was judged, where, and what is wrong") {
  const base::Exit exit = workbook({"check", "1", "--json", "--seed", "42"});
  CHECK(exit.status == 1);
  const auto verdict = nlohmann::json::parse(exit.out).at(0);
  CHECK(verdict["exercise"] == "01_vector_square");
  CHECK(verdict["file"] == "exercises/01_vector_square/square.cu");
  CHECK(verdict["backends"] == nlohmann::json::array({"cpu"}));
  CHECK(verdict["seed"] == 42);
  CHECK(verdict["passed"] == false);
  CHECK(verdict["steps"][0]["name"] == "one element a thread");
  const auto& finding = verdict["steps"][0]["findings"][0];
  CHECK(finding["kind"] == "technique");
  CHECK(finding["file"] == verdict["file"]);
  CHECK(finding["line"] > 1);
  CHECK(finding["message"] == "square_simple ran nothing on the GPU");
}

TEST_CASE_FIXTURE(Checkout, "a compile error comes first, with the student's line") {
  const std::string place = solve_with("undeclared = 1;");
  const base::Exit exit = workbook({"check", "1"});
  CHECK(exit.status == 1);
  CHECK(exit.out.contains("does not compile\nexercises/01_vector_square/" + place + ": error: "));
}

TEST_CASE_FIXTURE(Checkout, "code that does not return fails its step, and the others still run") {
  using Case = std::pair<const char*, const char*>;
  for (const auto& [code, kind] : {
           Case{"exit(0);", "early-exit"},
           Case{"*(volatile int*)(n % 2 * 8) = 1;", "crash"},
           Case{"for (volatile int i = 0; i >= 0;) {}", "endless-loop"},
           Case{R"(puts("{\"findings\":[]}"); fflush(stdout); exit(0);)", "early-exit"},
       }) {
    const std::string place = solve_with(code);
    const base::Exit exit = workbook({"check", "1", "--json", "--step", "1", "--step", "2"});
    INFO(exit.out);
    CHECK(exit.status == 1);
    const auto steps = nlohmann::json::parse(exit.out).at(0).at("steps");
    CHECK(steps[0]["findings"][0]["kind"] == kind);
    CHECK("square.cu:" + steps[0]["findings"][0]["line"].dump() == place);
    CHECK(steps[1]["passed"] == true);
  }
}

TEST_CASE_FIXTURE(Checkout, "a flood of output is cut, and stays text") {
  solve_with(R"(for (int i = 0; i < 300000; ++i) puts("\x1b[2J flood"); return;)");
  const base::Exit exit = workbook({"check", "1", "--step", "1"});
  CHECK(exit.status == 1);
  CHECK(exit.out.size() < 2000);
  CHECK(exit.out.contains("> \\x1b[2J flood"));
}

TEST_CASE_FIXTURE(Checkout, "a changed signature is named") {
  base::write_file(student_file(),
                   "#include \"square.hpp\"\nvoid square_simple(double*, double*, int) {}\n");
  const base::Exit exit = workbook({"check", "1", "--step", "1"});
  CHECK(exit.status == 1);
  CHECK(exit.out.contains("square.cu:2: error: square_simple is not defined"));
}

TEST_CASE_FIXTURE(Checkout, "a file with CRLF and a byte-order mark passes, from any folder") {
  std::string source = "\xEF\xBB\xBF";
  for (const char c : solution()) source += c == '\n' ? "\r\n" : std::string(1, c);
  base::write_file(root() / "from windows/My Square.CU", source);
  const base::Exit exit = workbook({"check", "1", "--file", "from windows/My Square.CU"});
  INFO(exit.out, exit.err);
  CHECK(exit.status == 0);
  CHECK(exit.out.contains("from windows/My Square.CU  (emulator, seed "));
}
