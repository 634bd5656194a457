#include "tools/workbook/core/judge.hpp"

#include <algorithm>
#include <future>
#include <set>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/parallel.hpp"
#include "tools/base/process.hpp"
#include "tools/workbook/core/sanitizer.hpp"

namespace workbook {
namespace {

// What all the steps of one file on one back end share.
struct Checker {
  Path program, source, library;
  Backend backend;
  const JudgeOptions& options;

  base::StepVerdict run(const Step& step, std::vector<std::string> wrapper = {}) const {
    base::Command command{.arguments = std::move(wrapper)};
    command.arguments.insert(command.arguments.end(),
                             {program, std::to_string(step.number), std::to_string(options.seed),
                              name_of(backend), source, library, options.pictures});
    const base::Exit exit = options.venue->run(command, backend);
    if (!exit.ok()) {
      throw std::runtime_error(fmt::format("the checker broke down on step {} (status {})\n{}",
                                           step.number, exit.status, exit.err));
    }
    return base::parse_step_verdict(exit.out);
  }

  void judge(StepResult& result) const {
    if (result.outcome() != Outcome::passed) return;
    const std::vector<base::Finding> remarks = result.verdict.findings;
    result.backend = backend;
    result.verdict = run(*result.step);
    std::vector<base::Finding>& findings = result.verdict.findings;
    if (backend == Backend::gpu && options.sanitize) {
      const std::vector<base::Finding> more = sanitize(
          source, [&](std::vector<std::string> wrapper) { run(*result.step, std::move(wrapper)); });
      if (base::outcome_of(more) == Outcome::wrong) findings.clear();  // it names the line
      findings.insert(findings.end(), more.begin(), more.end());
    }
    findings.insert(findings.end(), remarks.begin(), remarks.end());
  }
};

std::vector<StepResult> chosen_steps(const Exercise& exercise, const std::vector<int>& numbers) {
  std::vector<StepResult> steps;
  for (const int number : std::set(numbers.begin(), numbers.end())) {
    steps.push_back({&exercise.step(number)});
  }
  if (!numbers.empty()) return steps;
  for (const Step& step : exercise.steps) steps.push_back({&step});
  return steps;
}

}  // namespace

Outcome Verdict::outcome() const {
  Outcome worst = Outcome::passed;
  for (const StepResult& step : steps) worst = std::max(worst, step.outcome());
  return worst;
}

const StepResult* Verdict::first_failure() const {
  for (const StepResult& step : steps) {
    if (step.outcome() != Outcome::passed) return &step;
  }
  return nullptr;
}

Verdict judge(const Project& project, const Exercise& exercise, const Path& file,
              const JudgeOptions& options) {
  Verdict verdict{.exercise = &exercise,
                  .file = std::filesystem::absolute(file).lexically_normal(),
                  .seed = options.seed,
                  .steps = chosen_steps(exercise, options.steps)};
  std::vector<std::future<compiler::Result>> builds;
  builds.reserve(options.backends.size());
  for (const Backend backend : options.backends) {
    builds.push_back(std::async(std::launch::async, &Venue::compile, options.venue,
                                library_job(exercise, verdict.file, backend)));
  }
  const Path program = project.checker(exercise);

  const auto passing = [](const StepResult& step) { return step.outcome() == Outcome::passed; };
  for (std::size_t i = 0; i < builds.size() && std::ranges::any_of(verdict.steps, passing); ++i) {
    const Backend backend = options.backends[i];
    const compiler::Result build = builds[i].get();
    verdict.backends.push_back(backend);
    if (build.output.empty()) {
      verdict.compiled = false;
      for (StepResult& step : verdict.steps) step = {step.step, backend, {build.findings}};
      break;
    }
    if (i == 0) verdict.warnings = build.findings;
    const Checker checker{program, verdict.file, build.output, backend, options};
    base::parallel_for(
        verdict.steps.size(), [&](std::size_t step) { checker.judge(verdict.steps[step]); },
        options.threads);
  }
  return verdict;
}

}  // namespace workbook
