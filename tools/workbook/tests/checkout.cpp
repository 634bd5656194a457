#include "tools/workbook/tests/checkout.hpp"

#include <algorithm>
#include <cstdlib>

#include <doctest/doctest.h>

#include "tools/base/tests/skip.hpp"
#include "tools/workbook/core/project.hpp"

namespace fs = std::filesystem;

Checkout::Checkout() : root_(scratch_.path() / "my work book") {
  const workbook::Project project;
  const auto copy = [&](const base::Path& folder) {
    const base::Path target = root_ / folder.lexically_relative(project.root());
    fs::create_directories(target);
    fs::copy(folder, target, fs::copy_options::recursive);
  };
  copy(project.root() / "common");
  for (const char* number : {"1", "2"}) {
    const workbook::Exercise& exercise = project.find(number);
    copy(exercise.folder());
    copy(exercise.skeleton_file().parent_path());
    copy(exercise.solution_folder());
    // The real checkout may hold a student's work.
    const base::Path folder = root_ / "exercises" / exercise.name;
    fs::remove_all(folder / "backups");
    base::write_file(folder / exercise.file_name, base::read_file(exercise.skeleton_file()));
  }
}

std::string Checkout::solution() const {
  return base::read_file(root_ / "solutions/01_vector_square/square.cu");
}

std::string Checkout::solve_with(const std::string& code) const {
  std::string source = solution();
  const std::size_t at = source.find('\n', source.find("void square_simple(")) + 1;
  source.insert(at, code + "\n");
  base::write_file(student_file(), source);
  return "square.cu:" + std::to_string(std::count(source.data(), source.data() + at, '\n') + 1);
}

base::Command Checkout::command(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(),
                   workbook::Project().build_folder() / "tools/workbook/workbook");
  return {.arguments = std::move(arguments),
          .environment = {{"WORKBOOK_ROOT", root_},
                          {"WORKBOOK_PREBUILT", "1"},
                          {"CUDA_VISIBLE_DEVICES", ""}},
          .directory = root_};
}

base::Exit Checkout::workbook(std::vector<std::string> arguments) const {
  return base::run(command(std::move(arguments)));
}

int main(int argc, char** argv) {
  if (!fs::exists(workbook::Project().root() / "solutions")) skip_test("there are no solutions");
  return doctest::Context(argc, argv).run();
}
