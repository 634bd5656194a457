#include <unistd.h>

#include <iostream>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/process.hpp"
#include "tools/base/text.hpp"
#include "tools/workbook/commands/commands.hpp"
#include "tools/workbook/commands/progress.hpp"

namespace workbook {
namespace {

bool student_agrees(const Exercise& exercise) {
  if (isatty(STDIN_FILENO) == 0) {
    throw std::runtime_error(
        fmt::format("you have not passed {} yet; add --yes to see its solution", exercise.name));
  }
  fmt::print(stderr, "You have not passed {} yet. Show its solution? [y/N] ", exercise.name);
  std::string answer;
  std::getline(std::cin, answer);
  return answer.starts_with('y') || answer.starts_with('Y');
}

}  // namespace

Outcome solution(const Project& project, const std::string& word, bool confirmed) {
  const Exercise& exercise = named_or_current(project, word);
  const std::string ours = base::display_path(source_of(exercise, true));
  const std::string theirs = base::display_path(source_of(exercise, false));
  if (!confirmed && !load_progress(project, exercise).finished(exercise) &&
      !student_agrees(exercise)) {
    fmt::print("Not shown. ./workbook hint {} gives less away.\n", exercise.number());
    return Outcome::passed;
  }
  const base::ScratchFolder scratch;
  base::write_file(scratch.path() / "yours", base::without_bom(base::read_file(theirs)));
  const base::Exit diff = base::run({
      .arguments = {"diff", "--unified", "--strip-trailing-cr",
                    base::wants_colour(stdout) ? "--color=always" : "--color=never", "--label",
                    theirs, "--label", ours, scratch.path() / "yours", ours},
  });
  if (diff.status > 1) throw std::runtime_error(diff.err);
  fmt::print("{}\nWorked answers: {}\n", diff.ok() ? "Your file is the solution.\n" : diff.out,
             base::display_path(exercise.solution_folder() / "README.md"));
  return Outcome::passed;
}

}  // namespace workbook
