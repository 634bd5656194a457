// Tests one exercise's checker. It never reads the student's own file.
//
//   exercise_tests EXERCISE SEEDS [-tc=solution|skeleton|demo|answers|parts] [-sc=ANSWER] [-s]
//
// With -s it shows each verdict as a student would see it.
#include <algorithm>
#include <cstdlib>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "checks/tests/answer.hpp"
#include "tools/base/process.hpp"
#include "tools/workbook/core/card.hpp"
#include "tools/workbook/core/judge.hpp"
#include "tools/workbook/core/verdict_text.hpp"

namespace {

using namespace workbook;

const Project* project = nullptr;
const Exercise* exercise = nullptr;
std::uint64_t seeds = 1;
bool skipped = false;

bool has_solutions() {
  skipped = !std::filesystem::exists(exercise->solution_file());
  return !skipped;
}

std::vector<Backend> all_backends() {
  if (usable_card()) return {Backend::cpu, Backend::gpu};
  return {Backend::cpu};
}

Verdict judged(const Path& file, const JudgeOptions& options) {
  Verdict verdict = judge(*project, *exercise, file, options);
  if (doctest::getContextOptions()->success) fmt::print("{}", verdict_text(verdict, false));
  return verdict;
}

}  // namespace

TEST_CASE("solution") {
  if (!has_solutions()) return;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const JudgeOptions options{.backends = seed == 1 ? all_backends() : std::vector{Backend::cpu},
                               .seed = seed};
    const Verdict verdict = judged(exercise->solution_file(), options);
    INFO(verdict_text(verdict, false));
    REQUIRE(verdict.outcome() == Outcome::passed);
    CHECK(verdict.warnings.empty());
    for (const StepResult& step : verdict.steps) CHECK(step.verdict.findings.empty());
  }
}

TEST_CASE("skeleton") {
  for (const Backend backend : all_backends()) {
    const Verdict verdict = judged(exercise->skeleton_file(), {.backends = {backend}, .seed = 1});
    INFO(verdict_text(verdict, false));
    CHECK(verdict.compiled);
    CHECK(verdict.warnings.empty());
    for (const StepResult& step : verdict.steps) CHECK(step.outcome() == Outcome::wrong);
  }
}

TEST_CASE("demo") {
  if (!has_solutions()) return;
  for (const Backend backend : all_backends()) {
    compiler::Job job = demo_job(*exercise, exercise->solution_file(), backend);
    job.warnings_as_errors = true;
    const compiler::Result demo = compiler::compile(job);
    for (const base::Finding& finding : demo.findings) FAIL(base::render(finding, false));
    const base::ScratchFolder scratch;
    const base::Exit exit = base::run({.arguments = {demo.output}, .directory = scratch.path()});
    INFO(exit.out, exit.err);
    CHECK(exit.ok());
    CHECK_FALSE(exit.out.empty());
  }
}

TEST_CASE("answers") {
  if (!has_solutions()) return;
  static const std::vector<check::Answer> answers = check::load_answers(*exercise);
  const auto wrong = std::ranges::count_if(answers, [](auto& one) { return bool(one.failure); });
  CHECK(wrong >= 6);
  CHECK(std::ssize(answers) - wrong >= 2);
  for (const check::Answer& answer : answers) {
    SUBCASE(answer.name.c_str()) {
      // The path is the same on every run, so that the compiler's cache serves.
      const Path file =
          project->build_folder() / "answers" / exercise->name / answer.name / exercise->file_name;
      base::write_file(file, answer.source);
      const auto& failure = answer.failure;
      const Verdict verdict =
          judged(file, failure ? JudgeOptions{.seed = 7, .steps = {failure->step}}
                               : JudgeOptions{.backends = all_backends(), .seed = 7});
      INFO(verdict_text(verdict, false));
      CHECK(verdict.outcome() == (failure ? Outcome::wrong : Outcome::passed));
      if (failure) {
        CHECK(std::ranges::any_of(verdict.steps[0].verdict.findings, [&](const auto& finding) {
          return failure->met_by(finding, answer.source);
        }));
      }
    }
  }
}

// Skeleton, solution, hints, lesson, contract and checker describe the same steps.
TEST_CASE("parts") {
  const std::string lesson = base::read_file(exercise->lesson());
  const std::string skeleton = base::read_file(exercise->skeleton_file());
  const std::string header = base::read_file(exercise->student_file().replace_extension(".hpp"));
  const std::string checker = base::read_file(exercise->checks_folder() / "check.cpp");
  const std::optional<std::string> solution = base::try_read_file(exercise->solution_file());
  const int steps = static_cast<int>(exercise->steps.size());
  CHECK(steps >= 3);
  CHECK(steps <= 6);
  for (int number = 1; number <= steps + 1; ++number) {
    CAPTURE(number);
    const bool exists = number <= steps;
    const std::string step = fmt::format("Step {}", number);
    const std::string name = exists ? exercise->step(number).name : "";
    CHECK(lesson.contains(fmt::format("## {}: {}", step, name)) == exists);
    CHECK(skeleton.contains(fmt::format("TODO (step {})", number)) == exists);
    CHECK(header.contains(step) == exists);
    CHECK(checker.contains(fmt::format("STEP({})", number)) == exists);
    if (solution) CHECK((*solution).contains(step) == exists);
    if (exists) CHECK(exercise->step(number).hints.size() == 3);
  }
  // Each function that the checker calls is one that the student is shown and told about.
  const std::string call = "STUDENT(";
  const std::string told = lesson + base::read_file(exercise->folder() / "exercise.yaml");
  for (auto at = checker.find(call); at != std::string::npos; at = checker.find(call, at)) {
    at += call.size();
    const std::string function = checker.substr(at, checker.find(')', at) - at);
    CAPTURE(function);
    CHECK(skeleton.contains(function + "("));
    CHECK(told.contains(function));
  }
  CHECK(lesson.contains("nvcc "));
  CHECK(lesson.contains("## Questions"));
}

int main(int argc, char** argv) {
  if (argc < 3) return EXIT_FAILURE;
  const Project checkout;
  project = &checkout;
  exercise = &checkout.find(argv[1]);
  seeds = std::stoull(argv[2]);
  const int status = doctest::Context(argc, argv).run();
  constexpr int meson_skip = 77;
  return status == 0 && skipped ? meson_skip : status;
}
