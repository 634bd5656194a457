// `workbook handout`, `submit` and `gradescope`.
#include <unistd.h>

#include <fstream>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "tools/base/text.hpp"
#include "tools/workbook/course/download/archive.hpp"
#include "tools/workbook/course/tests/course.hpp"

namespace {

using Files = std::map<std::string, std::string>;

Files files_in(const base::Path& folder_or_zip) {
  Files files;
  course::visit_folder_or_archive(folder_or_zip, [&](const course::Entry& entry) {
    if (entry.type == course::Entry::Type::file)
      files[entry.path] = entry.read(1 << 24).value_or("");
  });
  return files;
}

// An instructor's copy, with the solution lying about in it.
struct UsedCopy : Course {
  UsedCopy() {
    for (const char* file :
         {"exercises/01_vector_square/square.cu", "exercises/01_vector_square/mine.cu",
          "exercises/01_vector_square/backups/square.cu",
          "checks/01_vector_square/answers/right.cu", "checks/01_vector_square/old.cu",
          "notes/square.cu.orig", ".git/packed", "marks/a.txt"}) {
      base::write_file(root() / file, solution());
    }
    for (const char* file :
         {"docs/a.md", "checks/support/a.hpp", "checks/tests/a.cpp",
          "checks/01_vector_square/check.cpp", "tools/workbook/course/gradescope/setup.sh",
          "tools/workbook/course/gradescope/run_autograder"}) {
      base::write_file(root() / file, "shared");
    }
  }

  void expect_students_copy(const Files& files, const std::string& top) const {
    for (const auto& [name, contents] : files) {
      CAPTURE(name);
      CHECK(contents != solution());
      CHECK_FALSE((name.contains("solutions/") || name.contains("02_")));
    }
    CHECK(files.at(top + "exercises/01_vector_square/square.cu") ==
          read("checks/01_vector_square/skeleton/square.cu"));
    for (const char* name :
         {"checks/01_vector_square/check.cpp", "exercises/01_vector_square/picture.svg",
          "exercises/01_vector_square/square.hpp", "common/check.hpp", "docs/a.md"}) {
      CHECK(files.contains(top + name));
    }
  }
};

}  // namespace

TEST_CASE_FIXTURE(UsedCopy, "a handout holds the chosen exercises, and no answer") {
  REQUIRE(course({"handout", "out", "1"}).status == 0);
  expect_students_copy(files_in(root() / "out"), "");
  CHECK(course({"handout", "out"}).err.contains("not empty"));
}

TEST_CASE_FIXTURE(UsedCopy, "so does an autograder, beside its scripts and points") {
  base::write_file(root() / "points.yaml", "square: [1, 2, 3, 4.5]");
  CHECK(course({"gradescope", "1", "--points", "points.yaml"}).out.contains("10.5 points"));
  const Files files = files_in(root() / "autograder.zip");
  expect_students_copy(files, "workbook/");
  CHECK((files.contains("setup.sh") && files.contains("run_autograder")));
  CHECK(files.at("points.yaml") == "01_vector_square: [1, 2, 3, 4.5]\n");
}

TEST_CASE_FIXTURE(UsedCopy,
                  "without git, a handout still has every kind of file that git tracks" *
                      doctest::skip(!std::filesystem::exists(workbook::Project().root() / ".git") ||
                                    !base::find_program("git"))) {
  const base::Path real = workbook::Project().root();
  const base::Exit tracked = base::run({.arguments = {"git", "-C", real, "ls-files", "common",
                                                      "notes", "docs", "tools", "checks/support"}});
  const std::vector<std::string_view> names = base::split_lines(tracked.out);
  for (const base::Path name : names) {
    std::filesystem::create_directories(root() / name.parent_path());
    std::ofstream(root() / name) << "shared";
  }
  REQUIRE(course({"handout", "out", "1"}).status == 0);
  for (const std::string_view name : names) {
    CHECK_MESSAGE(std::filesystem::exists(root() / "out" / name), std::string(name));
  }
}

TEST_CASE_FIXTURE(Course,
                  "an autograder's set-up builds a checker for each exercise, and no other") {
  base::write_file(root() / "exercises/README.md", "");
  base::write_file(root() / "workbook", "");
  const std::string script =
      base::read_file(workbook::Project().root() / "tools/workbook/course/gradescope/setup.sh");
  // Here the folder is the checkout, and ninja prints its arguments.
  const std::string stand_ins = R"(cd() { :; }; chmod() { :; }; ninja() { echo "$@"; };)";
  CHECK(
      base::run({.arguments = {"sh", "-c", stand_ins + "\n" + script}, .directory = root()}).out ==
      "-C .workbook/build checks/checker-01 checks/checker-02\n");
}

TEST_CASE_FIXTURE(Course, "submit packs what was changed or named") {
  const std::string skeleton = base::read_file(student_file());
  base::write_file(student_file(), "\xEF\xBB\xBF" + base::replaced(skeleton, "\n", "\r\n"));
  CHECK(course({"submit"}).status == 2);
  solve_with();
  REQUIRE(course({"submit"}).status == 0);
  CHECK(files_in(root() / "submission.zip") ==
        Files{{"01_vector_square/square.cu", base::read_file(student_file())}});
  CHECK(course({"submit", "2"}).out.contains("mean_var.cu (still the skeleton)"));
  CHECK(course({"submit", "-o", student_file()}).status == 2);
}

// Only root can become another user, who must be able to reach this build.
TEST_CASE_FIXTURE(
    Course,
    "the autograder runs code as an unprivileged user" *
        doctest::skip(geteuid() != 0 ||
                      !base::run({.arguments = {"setpriv", "--reuid=65534", "test", "-r",
                                                std::filesystem::read_symlink("/proc/self/exe")}})
                           .ok())) {
  std::filesystem::permissions(root().parent_path(), std::filesystem::perms::others_exec,
                               std::filesystem::perm_options::add);
  solve_with("if (getuid() == 0) return;");
  base::write_file(root() / "submission/square.cu",
                   "#include <unistd.h>\n" + base::read_file(student_file()));
  base::write_file(root() / "points.yaml", "01: [1, 2, 3, 4]");
  REQUIRE(course({"autograde", "submission", "results.json", "points.yaml"}).status == 0);
  const auto results = nlohmann::json::parse(read("results.json"));
  CHECK(results["output_format"] == "text");
  CHECK(results["output"].get<std::string>().contains("No mean_var.cu was handed in"));
  double score = 0;
  for (const auto& test : results["tests"]) score += test["score"].get<double>();
  CHECK(score == 10);
}
