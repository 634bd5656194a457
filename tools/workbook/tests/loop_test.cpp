// The student's loop: progress, hints, solution, reset and watch.
#include <doctest/doctest.h>

#include "tools/base/parallel.hpp"
#include "tools/workbook/tests/checkout.hpp"

namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Checkout, "only the student's own pass is progress, and an edit makes it stale") {
  const base::Exit start = workbook({});
  CHECK(start.status == 1);
  CHECK(start.out.contains("Step 1: write a kernel"));
  CHECK_FALSE(start.out.contains("\x1b"));

  CHECK(workbook({"check", "1", "--solution"}).status == 0);
  CHECK(workbook({"list"}).out.contains("> 01_vector_square    [....]"));

  solve_with();
  CHECK(workbook({}).out.contains("Next: read exercises/02_thrust_mean_var/README.md"));
  CHECK(workbook({"list"}).out.contains("  01_vector_square    [####]"));
  CHECK(workbook({"hint"}).out.contains("02_thrust_mean_var, step 1"));
  CHECK(workbook({"solution", "1"}).out.contains("+++ solutions/01_vector_square/square.cu"));

  solve_with("// a second thought");
  CHECK(workbook({"list"}).out.contains("> 01_vector_square    [????]"));
}

TEST_CASE_FIXTURE(Checkout, "the first format of progress opens") {
  base::write_file(root() / ".workbook/progress/01_vector_square.json",
                   R"({"fingerprint":"0","hints_seen":[[3,1]],"passed":[1,2],"version":1})");
  CHECK(workbook({"list"}).out.contains("[??..]"));
  const std::string hint = workbook({"hint"}).out;
  CHECK(hint.contains("step 3"));
  CHECK(hint.contains("Hint 2 of 3"));
}

TEST_CASE_FIXTURE(Checkout, "damaged progress is set aside") {
  const base::Path path = root() / ".workbook/progress/01_vector_square.json";
  for (const char* damage : {"", "{\"version\":1,\"pas", "[]", "{\"version\":1}"}) {
    base::write_file(path, damage);
    const base::Exit exit = workbook({"list"});
    CHECK(exit.status == 0);
    CHECK(exit.err.contains("damaged"));
    CHECK(base::read_file(path.string() + ".damaged") == damage);
  }
}

TEST_CASE_FIXTURE(Checkout, "hints rise by one level, up to three") {
  CHECK_FALSE(workbook({"hint"}).out.contains("Hint 2"));
  CHECK_FALSE(workbook({"hint"}).out.contains("Hint 3"));
  CHECK(workbook({"hint"}).out.contains("Hint 3 of 3"));
  CHECK(workbook({"hint"}).out.contains("Hint 3 of 3"));
  CHECK_FALSE(workbook({"hint", "--step", "2"}).out.contains("Hint 2"));
}

TEST_CASE_FIXTURE(Checkout, "the solution of an unpassed exercise needs a yes") {
  const base::Exit refused = workbook({"solution"});
  CHECK(refused.status == 2);
  CHECK(refused.out.empty());
  CHECK(workbook({"solution", "--yes"}).out.contains("+__global__"));
}

TEST_CASE_FIXTURE(Checkout, "reset keeps every version, also when run many times at once") {
  const std::string skeleton = base::read_file(student_file());
  const base::Path backups = student_file().parent_path() / "backups";
  for (const std::string number : {"1", "2"}) {
    base::write_file(student_file(), "attempt " + number);
    base::parallel_for(4, [&](std::size_t) { CHECK(workbook({"reset", "1"}).ok()); }, 4);
    CHECK(base::read_file(student_file()) == skeleton);
  }
  CHECK(base::read_file(backups / "square-1.cu") == "attempt 1");
  CHECK(base::read_file(backups / "square-2.cu") == "attempt 2");
  CHECK_FALSE(fs::exists(backups / "square-3.cu"));

  fs::remove(student_file());
  CHECK(workbook({"check", "1"}).err.contains("./workbook reset 01"));
  CHECK(workbook({"reset", "1"}).ok());
  CHECK(base::read_file(student_file()) == skeleton);
}

TEST_CASE_FIXTURE(Checkout, "reset leaves the work alone when it cannot keep a backup") {
  base::write_file(student_file(), "hours of work");
  base::write_file(student_file().parent_path() / "backups", "a file in the folder's place");
  CHECK(workbook({"reset", "1"}).status == 2);
  CHECK(base::read_file(student_file()) == "hours of work");
}

TEST_CASE_FIXTURE(Checkout, "watch sees a save by renaming, and obeys its keys") {
  base::write_file(root() / "draft", solution());
  base::Command watch = command({"watch"});
  watch.arguments.insert(watch.arguments.begin(), {"sh", "-c", R"(
    await() { until grep -qs "$1" log; do sleep 0.1; done; }
    { await FAIL; printf h; await Hint; mv draft exercises/01*/square.cu; await 'is done'; printf q; } |
      "$@" >log)",
                                                   "sh"});
  watch.time_limit = std::chrono::minutes(2);
  CHECK(base::run(watch).ok());
  CHECK(base::read_file(root() / "log").contains("PASS  4"));
}

TEST_CASE_FIXTURE(Checkout, "set-up writes .clangd, and keeps the user's own") {
  CHECK(workbook({"setup"}).ok());
  CHECK(base::read_file(root() / ".clangd").contains(".workbook/cuda"));
  base::write_file(root() / ".clangd", "mine");
  CHECK(workbook({"setup"}).ok());
  CHECK(base::read_file(root() / ".clangd") == "mine");
}
