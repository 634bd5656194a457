#include "tools/workbook/core/project.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/folders.hpp"
#include "tools/base/process.hpp"
#include "tools/base/text.hpp"

namespace workbook {
namespace {

namespace fs = std::filesystem;

std::string normalised(std::string word) {
  std::ranges::replace(word, '-', '_');
  return base::lower_case(word);
}

bool named(const Exercise& exercise, const std::string& word) {
  const std::string number = exercise.number();
  return word == exercise.name || word == number || "0" + word == number ||
         number + "_" + word == exercise.name || word == Path(exercise.file_name).stem();
}

// "square" for 01_vector_square, "mean_var" for 02_thrust_mean_var.
bool partly_named(const Exercise& exercise, const std::string& word) {
  return word.size() >= 3 && exercise.name.contains("_" + word);
}

bool holds(const Exercise& exercise, const Path& path) {
  std::error_code error;
  const Path full = fs::canonical(path, error);
  return std::find(full.begin(), full.end(), exercise.name) != full.end();
}

}  // namespace

Project::Project() {
  const std::string chosen = base::variable("WORKBOOK_ROOT");
  root_ = fs::canonical(chosen.empty() ? base::source_root : chosen);
  for (const fs::directory_entry& entry : fs::directory_iterator(root_ / "exercises")) {
    // A student's own copy of an exercise's folder has no checks.
    const Path name = entry.path().filename();
    if (fs::exists(entry.path() / "exercise.yaml") && fs::exists(root_ / "checks" / name)) {
      exercises_.push_back(load_exercise(root_, name));
    }
  }
  std::ranges::sort(exercises_, {}, &Exercise::name);
}

const Exercise& Project::find(const std::string& word) const {
  const auto only = [&](auto matches) -> const Exercise* {
    if (std::ranges::count_if(exercises_, matches) != 1) return nullptr;
    return &*std::ranges::find_if(exercises_, matches);
  };
  const std::string plain = normalised(word);
  const Exercise* found = only([&](const Exercise& one) { return named(one, plain); });
  if (found == nullptr) found = only([&](const Exercise& one) { return holds(one, word); });
  if (found == nullptr) found = only([&](const Exercise& one) { return partly_named(one, plain); });
  if (found != nullptr) return *found;

  std::string message = fmt::format("\"{}\" does not name one exercise. Choose from:", word);
  for (const Exercise& exercise : exercises_) message.append("\n  ").append(exercise.name);
  throw std::runtime_error(message);
}

std::vector<const Exercise*> Project::select(const std::vector<std::string>& words) const {
  std::vector<const Exercise*> selected;
  const auto add = [&](const Exercise& exercise) {
    if (std::ranges::count(selected, &exercise) == 0) selected.push_back(&exercise);
  };
  for (const std::string& word : words) {
    if (normalised(word) == "all") {
      std::ranges::for_each(exercises_, add);
    } else {
      add(find(word));
    }
  }
  return selected;
}

Path Project::build_folder() const {
  return base::build_root;
}

Path Project::checker(const Exercise& exercise) const {
  const Path build = build_folder();
  const std::string target = "checks/checker-" + exercise.number();
  const std::lock_guard one_thread(building_);
  if (base::variable("WORKBOOK_PREBUILT").empty() && !built_.contains(target)) {
    const base::Descriptor lock = base::lock_file(state_folder() / "lock");
    if (!fs::exists(build / target)) {
      fmt::print(stderr, "Building the checker of {} (once)...\n", exercise.name);
    }
    const base::Exit ninja = base::run({.arguments = {"ninja", "-C", build, target}});
    if (!ninja.ok()) {
      throw std::runtime_error(
          fmt::format("the checker of {} did not build. Was its header changed? Only {} is yours "
                      "to edit.\n{}{}",
                      exercise.name, exercise.file_name, ninja.out.substr(0, 4000), ninja.err));
    }
    built_.insert(target);
  }
  return build / target;
}

Path source_of(const Exercise& exercise, bool solution) {
  Path file = solution ? exercise.solution_file() : exercise.student_file();
  if (fs::exists(file)) return file;
  if (solution) throw std::runtime_error("this copy of the workbook has no solutions");
  throw std::runtime_error(fmt::format("{} is missing; ./workbook reset {} restores the skeleton",
                                       base::display_path(file), exercise.number()));
}

}  // namespace workbook
