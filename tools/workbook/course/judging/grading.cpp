#include "tools/workbook/course/judging/grading.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <sstream>
#include <stdexcept>
#include <thread>

#include <fmt/format.h>

#include "tools/base/parallel.hpp"
#include "tools/base/text.hpp"
#include "tools/compiler/toolchain.hpp"
#include "tools/workbook/course/judging/speed.hpp"

namespace course {
namespace {

namespace fs = std::filesystem;

// One line that is rewritten on a terminal, and ten lines in a log.
class Progress {
 public:
  Progress(std::string verb, std::size_t total) : verb_(std::move(verb)), total_(total) {}

  void advance() {
    const std::lock_guard lock(printing_);
    ++done_;
    const bool terminal = isatty(STDERR_FILENO) != 0;
    if (!terminal && done_ * 10 / total_ == (done_ - 1) * 10 / total_) return;
    const auto left = (std::chrono::steady_clock::now() - started_) * (total_ - done_) / done_;
    const std::string line = fmt::format(
        "{} {} of {}{}", verb_, done_, total_,
        done_ == total_ ? "" : fmt::format(", about {} s left", left / std::chrono::seconds(1)));
    fmt::print(stderr, "{}{}{}", terminal ? "\r\033[K" : "", line,
               terminal && done_ < total_ ? "" : "\n");
  }

 private:
  std::string verb_;
  std::size_t total_, done_ = 0;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::mutex printing_;
};

void require_own_folder(const GradeOptions& options) {
  const auto full = [](const Path& path) { return fs::weakly_canonical(fs::absolute(path)) / ""; };
  if (base::lies_in(full(options.out), full(options.download))) {
    throw std::runtime_error("--out must lie outside the download");
  }
  if (fs::exists(options.out) && !fs::is_empty(options.out) &&
      !fs::exists(options.out / "state/lock-0")) {
    throw std::runtime_error(options.out.string() + " holds other files; name a new folder");
  }
}

std::uint64_t recorded_seed(const GradeOptions& options) {
  const Path file = options.out / "seed.txt";
  std::uint64_t earlier = 0;
  const bool recorded = fs::exists(file);
  if (recorded && !(std::istringstream(base::read_file(file)) >> earlier)) {
    throw std::runtime_error(file.string() + " holds no number; delete it to draw a new seed");
  }
  const std::uint64_t seed = options.seed.value_or(recorded ? earlier : secret_seed());
  if (!recorded || seed != earlier) base::write_file(file, fmt::format("{}\n", seed));
  return seed;
}

std::vector<const Exercise*> handed_in(const Project& project,
                                       const std::vector<Student>& students) {
  std::vector<const Exercise*> exercises;
  for (const Exercise& exercise : project.exercises()) {
    // Whoever hands in the whole workbook hands in the skeletons of all its exercises.
    const auto worked_on = [&](const Student& student) {
      return std::ranges::any_of(student.submission.versions(exercise), [&](const auto& version) {
        return !is_skeleton(exercise, base::read_file(version.first));
      });
    };
    if (std::ranges::any_of(students, worked_on)) exercises.push_back(&exercise);
  }
  if (!exercises.empty()) return exercises;
  throw std::runtime_error("no one handed in work on any exercise; name one with --exercises");
}

std::string fingerprint_of(const std::vector<Path>& files) {
  std::string all;
  for (const Path& file : files) all += base::fingerprint(base::read_file(file));
  return base::fingerprint(all);
}

}  // namespace

Grading::Grading(const Project& project, const GradeOptions& options)
    : project_(project), options_(options), exercises_(project.select(options.exercises)) {
  require_own_folder(options);
  lock_ = base::lock_file(options.out / "state" / fmt::format("lock-{}", options.part));
  fs::permissions(options.out, fs::perms::others_all, fs::perm_options::remove);
  students_ = read_download(project, options.download, scratch_.path() / "files");
  if (students_.empty()) throw std::runtime_error(options.download.string() + " holds no student");
  if (exercises_.empty()) exercises_ = handed_in(project, students_);
  seed_ = recorded_seed(options);

  for (const Exercise* exercise : exercises_) {
    std::vector<Path> files = headers_of(*exercise);
    files.insert(files.end(), {project.checker(*exercise), compiler::emulator_library()});
    if (options.speed > 0) {
      files.insert(files.end(),
                   {workbook::source_of(*exercise, true), exercise->checks_folder() / "bench.cu"});
    }
    judges_[exercise] = fingerprint_of(files);
  }
}

std::vector<Grading::Task> Grading::tasks() const {
  std::vector<Task> all;
  std::size_t number = 0;
  for (const Exercise* exercise : exercises_) {
    for (const Student& student : students_) {
      if (without_judging(student.submission, *exercise)) continue;
      if (options_.parts == 0 || number++ % options_.parts + 1 == options_.part) {
        all.push_back({&student, exercise});
      }
    }
  }
  return all;
}

Path Grading::result_file(const Task& task) const {
  return options_.out / "state" / task.exercise->name / (task.student->file_stem() + ".json");
}

std::string Grading::inputs_of(const Task& task) const {
  return fmt::format("{} {} {} {}", base::fingerprint(task.source()), seed_,
                     judges_.at(task.exercise), options_.gpu ? "gpu" : "cpu");
}

std::string Grading::machine() const {
  return compiler::toolchain_identity() + " " +
         workbook::title_of(options_.gpu ? Backend::gpu : Backend::cpu);
}

std::optional<Result> Grading::stored(const Task& task) const {
  std::optional<Result> result = load_result(result_file(task));
  return result && result->inputs == inputs_of(task) ? result : std::nullopt;
}

void Grading::store(const Task& task, Result result) const {
  result.inputs = inputs_of(task);
  result.machine = machine();
  store_result(result_file(task), result);
}

std::shared_ptr<Sandbox> Grading::new_sandbox() const {
  Isolation isolation{.secrets = {options_.download, options_.out}};
  if (!options_.roster.empty()) isolation.secrets.push_back(options_.roster);
  return std::make_shared<Sandbox>(project_, isolation, scratch_.path());
}

void Grading::judge_pending() const {
  const std::vector<Task> all = tasks();
  const std::string here = machine();
  std::vector<Task> pending = all;
  std::erase_if(pending, [&](const Task& task) {
    const std::optional<Result> result = stored(task);
    return result && result->machine == here && result->status != Status::not_judged;
  });
  fmt::print(stderr, "{} to judge, {} unchanged\n", base::counted(pending.size(), "file"),
             all.size() - pending.size());
  check(pending);
  if (options_.speed == 0) return;
  for (const Exercise* exercise : exercises_) time(*exercise, all);
}

void Grading::check(const std::vector<Task>& pending) const {
  const std::size_t jobs = options_.jobs > 0 ? options_.jobs : std::thread::hardware_concurrency();
  const std::size_t slots = std::min(std::max<std::size_t>(jobs, 1), pending.size());
  Progress progress("Judged", pending.size());
  std::atomic<std::size_t> next = 0;
  const auto fill_slot = [&](std::size_t /*slot*/) {
    const std::shared_ptr<Sandbox> sandbox = new_sandbox();
    for (std::size_t i = next++; i < pending.size(); i = next++) {
      const Task& task = pending[i];
      store(task, mark(project_, sandbox, *task.exercise, task.source(), seed_, options_.gpu));
      progress.advance();
    }
  };
  base::parallel_for(slots, fill_slot, slots);
}

void Grading::time(const Exercise& exercise, std::vector<Task> tasks) const {
  std::erase_if(tasks, [&](const Task& task) {
    const std::optional<Result> result = task.exercise == &exercise ? stored(task) : std::nullopt;
    return !result || !result->all_passed() || result->speed;
  });
  if (tasks.empty()) return;
  const std::shared_ptr<Sandbox> sandbox = new_sandbox();
  Stopwatch stopwatch(*sandbox, exercise);
  Progress progress("Timed", tasks.size());
  for (const Task& task : tasks) {
    Result result = stored(task).value_or(Result{});
    try {
      stopwatch.time(task.source(), result);
    } catch (const std::exception& error) {
      result = not_judged(error.what());
    }
    store(task, result);
    progress.advance();
  }
}

Result Grading::result_of(const Student& student, const Exercise& exercise) const {
  if (std::optional<Result> result = without_judging(student.submission, exercise)) return *result;
  const std::optional<Result> result = stored({&student, &exercise});
  const bool untimed = result && options_.speed > 0 && result->all_passed() && !result->speed;
  return result && !untimed ? *result : not_judged("its job did not finish.");
}

}  // namespace course
