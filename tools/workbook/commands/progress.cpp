#include "tools/workbook/commands/progress.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tools/base/text.hpp"

namespace workbook {
namespace {

constexpr int format_version = 1;

Path progress_file(const Project& project, const Exercise& exercise) {
  return project.state_folder() / "progress" / (exercise.name + ".json");
}

// Empty if the text is damaged.
std::optional<Progress> parse(const std::string& text, const Path& path) {
  try {
    const auto json = nlohmann::json::parse(text);
    if (json.at("version").get<int>() > format_version) {
      throw std::runtime_error(base::display_path(path) + " comes from a newer workbook");
    }
    Progress progress;
    json.at("fingerprint").get_to(progress.fingerprint);
    json.at("passed").get_to(progress.passed);
    json.at("hints_seen").get_to(progress.hints_seen);
    return progress;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace

const Step* Progress::next_step(const Exercise& exercise) const {
  for (const Step& step : exercise.steps) {
    if (!passed.contains(step.number)) return &step;
  }
  return nullptr;
}

std::string student_fingerprint(const Exercise& exercise) {
  return base::fingerprint(base::try_read_file(exercise.student_file()).value_or(""));
}

Progress load_progress(const Project& project, const Exercise& exercise) {
  const Path path = progress_file(project, exercise);
  const std::optional<std::string> text = base::try_read_file(path);
  if (!text) return {};
  std::optional<Progress> progress = parse(*text, path);
  if (!progress) {
    std::error_code ignored;
    std::filesystem::rename(path, path.string() + ".damaged", ignored);
    fmt::print(stderr, "{} was damaged and is set aside. Your code is safe: check {} again.\n",
               base::display_path(path), exercise.name);
    return {};
  }
  progress->stale =
      !progress->fingerprint.empty() && progress->fingerprint != student_fingerprint(exercise);
  return *progress;
}

void update_progress(const Project& project, const Exercise& exercise,
                     const std::function<void(Progress&)>& change) {
  try {
    const base::Descriptor lock = base::lock_file(project.state_folder() / "progress" / "lock");
    Progress progress = load_progress(project, exercise);
    change(progress);
    nlohmann::json json;
    json["version"] = format_version;
    json["fingerprint"] = progress.fingerprint;
    json["passed"] = progress.passed;
    json["hints_seen"] = progress.hints_seen;
    base::write_file(progress_file(project, exercise), json.dump() + "\n");
  } catch (const std::system_error& error) {
    fmt::print(stderr, "Your progress was not saved: {}\n", error.what());
  }
}

const Exercise* first_unfinished(const Project& project) {
  for (const Exercise& exercise : project.exercises()) {
    if (!load_progress(project, exercise).finished(exercise)) return &exercise;
  }
  return nullptr;
}

const Exercise& named_or_current(const Project& project, const std::string& word) {
  if (!word.empty()) return project.find(word);
  const Exercise* unfinished = first_unfinished(project);
  return unfinished != nullptr ? *unfinished : project.exercises().back();
}

}  // namespace workbook
