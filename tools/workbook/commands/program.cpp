#include "tools/workbook/commands/program.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/workbook/commands/progress.hpp"
#include "tools/workbook/core/card.hpp"

namespace workbook {
namespace {

namespace fs = std::filesystem;

void show(const std::vector<base::Finding>& findings) {
  for (const base::Finding& finding : findings) {
    fmt::print(stderr, "{}", base::render(finding, base::wants_colour(stderr)));
  }
}

bool names_a_file(const std::string& word) {
  return fs::is_regular_file(word) || word.ends_with(".cu");
}

// Either of an exercise's files, given alone, stands for its demo.
std::optional<compiler::Job> demo_of_file(const Project& project, const Path& file, bool solution,
                                          Backend backend) {
  const auto is = [&](const Path& other) {
    return fs::exists(other) && fs::equivalent(file, other);
  };
  for (const Exercise& exercise : project.exercises()) {
    if (is(exercise.student_file()) || is(exercise.demo_file()) || is(exercise.solution_file())) {
      return demo_job(exercise, source_of(exercise, solution || is(exercise.solution_file())),
                      backend);
    }
  }
  return std::nullopt;
}

compiler::Job job_of(const Project& project, const ProgramOptions& options, Backend backend) {
  const std::vector<std::string>& targets = options.targets;
  if (targets.empty() || (targets.size() == 1 && !names_a_file(targets[0]))) {
    const Exercise& exercise = named_or_current(project, targets.empty() ? "" : targets[0]);
    return demo_job(exercise, source_of(exercise, options.solution), backend);
  }
  compiler::Job job = job_for(backend);
  for (const std::string& target : targets) {
    if (!fs::is_regular_file(target)) {
      throw std::runtime_error(
          fmt::format("there is no file {} (a program's own arguments go after --)", target));
    }
    job.sources.push_back(fs::absolute(target).lexically_normal());
  }
  if (targets.size() == 1) {
    if (auto demo = demo_of_file(project, targets[0], options.solution, backend)) return *demo;
  }
  if (options.solution) throw std::runtime_error("--solution goes with an exercise");
  job.include_folders = {project.root()};
  job.libraries = {"png"};
  return job;
}

}  // namespace

compiler::Result build_program(const Project& project, const ProgramOptions& options) {
  const Backend backend =
      options.backend ? *options.backend : (usable_card() ? Backend::gpu : Backend::cpu);
  compiler::Job job = job_of(project, options, backend);
  // The user's folders come first, so that their headers win over ours of the same name.
  job.include_folders.insert(job.include_folders.begin(), options.include_folders.begin(),
                             options.include_folders.end());
  for (Path& folder : job.include_folders) folder = fs::absolute(folder);
  job.defines = options.defines;
  job.standard = options.standard;
  job.debug = options.debug;

  const std::string heading = fmt::format(
      "{}  ({})", base::printable(base::display_path(job.sources.front())), title_of(backend));
  fmt::print(stderr, "{}\n", base::styled(heading, base::Style::dim, base::wants_colour(stderr)));
  compiler::Result result = compiler::compile(job);
  show(result.findings);
  return result;
}

Outcome ProgramRun::outcome() const {
  return std::max(base::outcome_of(report.findings), exit.ok() ? Outcome::passed : Outcome::wrong);
}

ProgramRun run_program(base::Command command) {
  // A file in memory, so that no way of ending leaves it behind.
  const base::Descriptor file(memfd_create("report", MFD_CLOEXEC));
  if (file.get() < 0) base::throw_errno("cannot make the emulator's report");
  const std::string path = fmt::format("/proc/{}/fd/{}", getpid(), file.get());
  command.environment["CUEMU_REPORT"] = path;

  ProgramRun run{.exit = base::run(command)};
  run.report = emu::parse_report(base::read_file(path));
  fmt::print(stderr, "{}{}", run.exit.out, run.exit.err);
  show(run.report.findings);
  if (!run.exit.ok() && base::outcome_of(run.report.findings) == Outcome::passed) {
    fmt::print(stderr, "The program ended with {}.\n",
               run.exit.signal != 0 ? fmt::format("a signal: {}", strsignal(run.exit.signal))
                                    : fmt::format("status {}", run.exit.status));
  }
  return run;
}

}  // namespace workbook
