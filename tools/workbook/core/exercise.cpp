#include "tools/workbook/core/exercise.hpp"

#include <stdexcept>

#include <yaml-cpp/yaml.h>

namespace workbook {

const Step& Exercise::step(int number) const {
  if (number >= 1 && number <= std::ssize(steps)) return steps[number - 1];
  throw std::runtime_error(name + " has steps 1 to " + std::to_string(steps.size()));
}

Exercise load_exercise(const Path& root, const std::string& name) {
  Exercise exercise{.root = root, .name = name};
  const Path path = exercise.folder() / "exercise.yaml";
  try {
    const YAML::Node yaml = YAML::Load(base::read_file(path));
    exercise.title = yaml["title"].as<std::string>();
    exercise.file_name = yaml["file"].as<std::string>();
    for (const YAML::Node& step : yaml["steps"]) {
      exercise.steps.push_back({
          .number = static_cast<int>(exercise.steps.size()) + 1,
          .name = step["name"].as<std::string>(),
          .task = step["task"].as<std::string>(),
          .points = step["points"].as<int>(),
          .hints = step["hints"].as<std::vector<std::string>>(),
      });
      if (exercise.steps.back().hints.empty()) throw YAML::Exception(step.Mark(), "no hints");
    }
  } catch (const YAML::Exception& error) {
    throw std::runtime_error(base::display_path(path) + ": " + error.what());
  }
  if (exercise.steps.empty()) throw std::runtime_error(base::display_path(path) + " has no steps");
  return exercise;
}

}  // namespace workbook
