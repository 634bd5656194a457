#include "tools/workbook/course/marks/points.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

namespace course {
namespace {

std::vector<double> step_points(const workbook::Exercise& exercise, const YAML::Node& list) {
  std::vector<double> points;
  if (list.IsSequence()) {
    for (const YAML::Node& item : list) points.push_back(item.as<double>(-1));
  }
  const auto valid = [](double value) { return std::isfinite(value) && value >= 0; };
  if (points.size() == exercise.steps.size() && std::ranges::all_of(points, valid)) return points;
  throw std::runtime_error(fmt::format("{} needs a list of {} numbers from 0 up, one for each step",
                                       exercise.name, exercise.steps.size()));
}

}  // namespace

Points::Points(const workbook::Project& project, const base::Path& file, double speed)
    : speed_(speed) {
  for (const workbook::Exercise& exercise : project.exercises()) {
    for (const workbook::Step& step : exercise.steps) steps_[exercise.name].push_back(step.points);
  }
  if (file.empty()) return;
  try {
    const YAML::Node lines = YAML::Load(base::read_file(file));
    if (!lines.IsMap()) throw std::runtime_error("it must have lines such as \"01: [3, 3, 3, 1]\"");
    for (const auto& line : lines) {
      const workbook::Exercise& exercise = project.find(line.first.as<std::string>());
      steps_[exercise.name] = step_points(exercise, line.second);
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), error.what()));
  }
}

const std::vector<double>& Points::of_steps(const workbook::Exercise& exercise) const {
  return steps_.at(exercise.name);
}

double Points::most(const workbook::Exercise& exercise) const {
  const std::vector<double>& points = of_steps(exercise);
  return std::accumulate(points.begin(), points.end(), speed_);
}

std::optional<double> Points::score(const workbook::Exercise& exercise,
                                    const Result& result) const {
  if (result.status == Status::not_judged) return std::nullopt;
  double sum = speed_ * result.speed.value_or(0);
  const std::vector<double>& points = of_steps(exercise);
  for (std::size_t i = 0; i < points.size(); ++i) sum += result.passed(i) ? points[i] : 0;
  return sum;
}

}  // namespace course
