// `./workbook grade`: judges here or on Slurm, and then writes the marks.
#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/workbook/course/commands/commands.hpp"
#include "tools/workbook/course/marks/gradebook.hpp"

namespace course {
namespace {

std::optional<Roster> roster_of(const GradeOptions& options) {
  if (options.roster.empty()) return std::nullopt;
  std::error_code absent;
  if (std::filesystem::equivalent(std::filesystem::canonical(options.roster).parent_path(),
                                  options.out, absent)) {
    throw std::runtime_error("keep your own roster outside --out, where it would be overwritten");
  }
  return Roster(base::read_file(options.roster), options.column);
}

// Each job runs this same command for its part, and leaves its results in the output folder.
void judge_on_slurm(const Project& project, const GradeOptions& options) {
  const std::string logs = std::filesystem::absolute(options.out / "state/slurm-");
  const std::string jobs = std::to_string(std::max<std::size_t>(options.jobs, 1));
  base::Command command{
      .arguments = {"sbatch", "--wait", "--job-name=grade",
                    fmt::format("--array=1-{}", options.slurm), "--cpus-per-task=" + jobs,
                    "--output=" + base::replaced(logs, "%", "%%") + "%a.log",
                    project.root() / "tools/workbook/course/slurm-job.sh", Sandbox::own_program()},
      .environment = {{"WORKBOOK_PREBUILT", "1"}},
      .interactive = true};
  Words& words = command.arguments;
  words.insert(words.end(), options.arguments.begin(), options.arguments.end());
  if (options.jobs == 0) words.insert(words.end(), {"--jobs", jobs});
  if (!base::run(command).ok()) {
    fmt::print(stderr, "Not every Slurm job finished; see {}*.log\n", base::printable(logs));
  }
}

}  // namespace

base::Outcome grade(const Project& project, const GradeOptions& options) {
  const Points points(project, options.points, options.speed);
  const std::optional<Roster> roster = roster_of(options);
  const Grading grading(project, options);
  if (options.slurm > 0 && options.parts == 0) {
    judge_on_slurm(project, options);
  } else {
    grading.judge_pending();
  }
  if (options.parts > 0) return base::Outcome::passed;

  const Gradebook book = write_gradebook(grading, points, roster ? &*roster : nullptr, options.out);
  write_report(book, options.out);
  std::string numbers;
  for (const Exercise* exercise : book.exercises) numbers += " " + exercise->number();
  fmt::print("Exercise{}{}, out of {}: {}.\n", book.exercises.size() > 1 ? "s" : "", numbers,
             number_text(book.most), status_counts(book));
  for (const std::string& notice : book.notices) fmt::print("{}\n", base::printable(notice));
  fmt::print("In {}: grades.csv, {}feedback/ and report.html\n",
             base::printable(options.out.string()), roster ? "roster.csv, " : "");
  const bool complete =
      std::ranges::count(book.rows, Status::not_judged, &Gradebook::Row::status) == 0;
  return complete ? base::Outcome::passed : base::Outcome::not_judged;
}

}  // namespace course
