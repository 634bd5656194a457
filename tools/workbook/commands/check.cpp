#include <algorithm>
#include <random>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/workbook/commands/commands.hpp"
#include "tools/workbook/commands/json.hpp"
#include "tools/workbook/commands/progress.hpp"
#include "tools/workbook/core/card.hpp"
#include "tools/workbook/core/verdict_text.hpp"

namespace workbook {
namespace {

struct Subject {
  const Exercise* exercise;
  Path file;

  bool is_students() const {
    std::error_code error;
    return std::filesystem::equivalent(file, exercise->student_file(), error);
  }
};

// The exercise whose file has the same name as `file`.
const Exercise& exercise_for(const Project& project, const Path& file) {
  for (const Exercise& exercise : project.exercises()) {
    if (file.filename() == exercise.file_name) return exercise;
  }
  throw std::runtime_error(fmt::format(
      "say which exercise {0} answers: ./workbook check EXERCISE --file {0}", file.string()));
}

// A word that is the path of a .cu file stands for that very file, unless an option names another.
Subject subject_of(const Project& project, const std::string& word, const CheckOptions& options) {
  const bool is_file = word.ends_with(".cu") && std::filesystem::exists(word);
  const Exercise& exercise =
      is_file ? exercise_for(project, word) : named_or_current(project, word);
  if (!options.file.empty()) return {&exercise, options.file};
  if (is_file && !options.solution) return {&exercise, word};
  if (!options.solution && std::filesystem::is_directory(word) &&
      std::filesystem::exists(Path(word) / exercise.file_name)) {
    return {&exercise, Path(word) / exercise.file_name};
  }
  return {&exercise, source_of(exercise, options.solution)};
}

std::vector<Subject> subjects_of(const Project& project, const CheckOptions& options) {
  if (options.exercises.empty()) return {subject_of(project, options.file, options)};
  std::vector<Subject> subjects;
  for (const std::string& word : options.exercises) {
    if (base::lower_case(word) != "all") {
      subjects.push_back(subject_of(project, word, options));
      continue;
    }
    for (const Exercise& exercise : project.exercises()) {
      subjects.push_back({&exercise, source_of(exercise, options.solution)});
    }
  }
  if (!options.file.empty() && (subjects.size() > 1 || subjects[0].file != options.file)) {
    throw std::runtime_error("--file goes with one exercise");
  }
  return subjects;
}

JudgeOptions judge_options(const CheckOptions& options) {
  JudgeOptions chosen{.seed = options.seed.value_or(1000 + std::random_device()() % 9000),
                      .steps = options.steps,
                      .sanitize = options.sanitize};
  if (options.sanitize && options.backend == Backend::cpu) {
    throw std::runtime_error("--sanitize runs on the GPU, and does not go with --backend cpu");
  }
  if (options.backend) {
    chosen.backends = {*options.backend};
  } else if (options.sanitize) {
    chosen.backends = {Backend::gpu};
  } else if (usable_card()) {
    chosen.backends.push_back(Backend::gpu);
  }
  return chosen;
}

void remember(const Project& project, const Verdict& verdict, const std::string& fingerprint) {
  update_progress(project, *verdict.exercise, [&](Progress& progress) {
    if (progress.fingerprint != fingerprint) progress.passed.clear();
    progress.fingerprint = fingerprint;
    for (const StepResult& result : verdict.steps) {
      if (result.outcome() != Outcome::passed) {
        progress.passed.erase(result.step->number);
      } else if (verdict.backends.front() == Backend::cpu) {  // only it judges technique
        progress.passed.insert(result.step->number);
      }
    }
  });
}

Verdict check_one(const Project& project, const Subject& subject, JudgeOptions options) {
  // Taken first, so that an edit during the check leaves the result stale.
  const std::string fingerprint = student_fingerprint(*subject.exercise);
  options.pictures = project.state_folder() / "pictures" / subject.exercise->name;
  Verdict verdict = judge(project, *subject.exercise, subject.file, options);
  if (subject.is_students()) remember(project, verdict, fingerprint);
  return verdict;
}

void advise_after_failure(const Project& project, const Verdict& verdict) {
  const Exercise& exercise = *verdict.exercise;
  const StepResult& failure = *verdict.first_failure();
  const std::string note = note_on(failure.verdict.findings.front().kind);
  const std::string reading =
      base::display_path(note.empty() ? exercise.lesson() : project.root() / note);
  if (failure.outcome() == Outcome::not_judged) {
    fmt::print("\nNext: do without it, or check on a GPU with --backend gpu. See {}\n", reading);
  } else if (!verdict.compiled) {
    fmt::print("\nNext: mend the first error, and check again.\n");
  } else {
    const bool current = &exercise == first_unfinished(project);
    fmt::print("\nStep {}: {}\nNext: ./workbook hint{}, or {}\n", failure.step->number,
               failure.step->task, current ? "" : " " + exercise.number(), reading);
  }
}

void advise_after_pass(const Project& project, const Exercise& exercise) {
  if (!load_progress(project, exercise).finished(exercise)) return;
  fmt::print("\n{} is done. Try ./workbook run {}, and the questions at the end of its lesson.\n",
             exercise.name, exercise.number());
  if (const Exercise* next = first_unfinished(project)) {
    fmt::print("Next: read {}, and edit {}\n", base::display_path(next->lesson()),
               base::display_path(next->student_file()));
  }
}

void advise(const Project& project, const Subject& subject, const Verdict& verdict) {
  if (!subject.is_students()) return;
  if (verdict.outcome() == Outcome::passed) return advise_after_pass(project, *subject.exercise);
  advise_after_failure(project, verdict);
}

}  // namespace

Outcome check(const Project& project, const CheckOptions& options) {
  const std::vector<Subject> subjects = subjects_of(project, options);
  const JudgeOptions chosen = judge_options(options);
  std::vector<Verdict> verdicts;
  Outcome worst = Outcome::passed;
  for (const Subject& subject : subjects) {
    verdicts.push_back(check_one(project, subject, chosen));
    worst = std::max(worst, verdicts.back().outcome());
    if (options.json) continue;
    fmt::print("{}{}", verdicts.size() > 1 ? "\n" : "",
               verdict_text(verdicts.back(), base::wants_colour(stdout)));
    std::fflush(stdout);
  }
  if (options.json) {
    fmt::print("{}", verdicts_json(verdicts));
  } else if (subjects.size() == 1) {
    advise(project, subjects[0], verdicts[0]);
  } else {
    fmt::print("\n{} of {} passed.\n",
               std::ranges::count(verdicts, Outcome::passed, &Verdict::outcome), verdicts.size());
  }
  return worst;
}

Outcome resume(const Project& project) {
  list(project);
  const Exercise* current = first_unfinished(project);
  if (current == nullptr) return Outcome::passed;
  fmt::print("\n");
  return check(project, {.exercises = {current->name}});
}

}  // namespace workbook
