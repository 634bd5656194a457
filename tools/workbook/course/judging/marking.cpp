#include "tools/workbook/course/judging/marking.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/base/text.hpp"
#include "tools/workbook/core/verdict_text.hpp"

namespace course {
namespace {

using workbook::Verdict;

constexpr std::size_t longest_feedback = 16 << 10;
constexpr std::size_t longest_message = 200;

Result unjudged(Status status, const std::string& reason) {
  return {.status = status, .feedback = base::printable(reason) + "\n"};
}

// The code can make a finding name any file, with #line for one, and rendering a finding quotes
// that file from outside the sandbox.
void forget_foreign_places(Verdict& verdict) {
  const Exercise& exercise = *verdict.exercise;
  const auto vet = [&](base::Location& where) {
    const Path file = Path(where.file).lexically_normal();
    const Path folder = file.parent_path();
    const bool header = file.extension() == ".hpp" &&
                        (folder == exercise.root / "common" || folder == exercise.folder());
    where = header || file == verdict.file ? base::Location{file, where.line} : base::Location{};
  };
  const auto vet_all = [&](std::vector<base::Finding>& findings) {
    for (base::Finding& finding : findings) {
      vet(finding.where);
      for (base::Related& related : finding.related) vet(related.where);
    }
  };
  vet_all(verdict.warnings);
  for (workbook::StepResult& step : verdict.steps) vet_all(step.verdict.findings);
}

// The grader's folders mean nothing to a student, and differ from run to run.
std::string with_plain_paths(std::string text, const Verdict& verdict) {
  for (const Path& folder : {verdict.file.parent_path(), verdict.exercise->root}) {
    text = base::replaced(text, folder.string() + "/", "");
    const Path shown = base::display_path(folder);
    if (shown != ".") text = base::replaced(text, (shown / "").native(), "");
  }
  return text;
}

StepMark step_mark(const workbook::StepResult& step, const Verdict& verdict) {
  for (const base::Finding& finding : step.verdict.findings) {
    if (finding.severity != base::Severity::error) continue;
    return {.kind = std::string(base::name_of(finding.kind)),
            .message = with_plain_paths(finding.message, verdict).substr(0, longest_message)};
  }
  return {.passed = step.outcome() == base::Outcome::passed};
}

Result result_of(Verdict verdict, bool gpu) {
  forget_foreign_places(verdict);
  Result result{.status = verdict.compiled ? Status::graded : Status::compile_error};
  if (verdict.outcome() == base::Outcome::not_judged) result.status = Status::not_judged;
  for (const workbook::StepResult& step : verdict.steps) {
    result.steps.push_back(step_mark(step, verdict));
  }
  result.feedback = with_plain_paths(workbook::verdict_text(verdict, false), verdict);
  if (result.feedback.size() > longest_feedback) {
    result.feedback = result.feedback.substr(0, longest_feedback) + "...\n";
  }
  result.feedback +=
      fmt::format("To see this again: ./workbook check {} --seed {}{}\n",
                  verdict.exercise->number(), verdict.seed, gpu ? "" : " --backend cpu");
  return result;
}

}  // namespace

std::optional<Result> without_judging(const Submission& submission, const Exercise& exercise) {
  const std::string& file = exercise.file_name;
  if (!submission.refusal().empty()) {
    return unjudged(Status::refused, "The submission was refused: " + submission.refusal() + ".");
  }
  std::vector<std::string> names;
  for (const auto& [kept, name] : submission.versions(exercise)) names.push_back(name);
  std::ranges::sort(names);
  if (names.size() > 1) {
    return unjudged(Status::doubled, fmt::format("There are different versions of {}: {}.", file,
                                                 fmt::join(names, ", ")));
  }
  if (names.empty() && !submission.strays().empty()) {
    return unjudged(Status::misnamed, fmt::format("There is no {}, but there is: {}.", file,
                                                  fmt::join(submission.strays(), ", ")));
  }
  if (names.empty()) return unjudged(Status::missing, fmt::format("No {} was handed in.", file));
  if (!base::trimmed(source_in(submission, exercise)).empty()) return std::nullopt;
  return unjudged(Status::empty, file + " is empty.");
}

std::string source_in(const Submission& submission, const Exercise& exercise) {
  return base::read_file(submission.versions(exercise).begin()->first);
}

Result not_judged(const std::string& cause) {
  return unjudged(Status::not_judged, "The grader failed, so this has no mark yet: " +
                                          cause.substr(0, longest_feedback));
}

Result mark(const Project& project, const std::shared_ptr<Sandbox>& sandbox,
            const Exercise& exercise, const std::string& source, std::uint64_t seed, bool gpu) {
  workbook::JudgeOptions options{.seed = seed, .venue = sandbox, .threads = 1};
  if (gpu) options.backends.push_back(Backend::gpu);
  try {
    const Path file = sandbox->admit(exercise, source);
    return result_of(workbook::judge(project, exercise, file, options), gpu);
  } catch (const std::exception& error) {
    return not_judged(error.what());
  }
}

std::uint64_t secret_seed() {
  std::random_device source;
  return std::uniform_int_distribution<std::uint64_t>(100'000'000'000, 999'999'999'999)(source);
}

}  // namespace course
