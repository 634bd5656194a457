// What each step is worth. Points are applied to stored results, so changing them regrades nothing.
#pragma once

#include <map>

#include "tools/workbook/core/project.hpp"
#include "tools/workbook/course/judging/result.hpp"

namespace course {

class Points {
 public:
  // `file` is YAML with lines such as "01: [3, 3, 3, 1]". What it leaves out, or everything if the
  // path is empty, comes from exercise.yaml. `speed` is added to each exercise.
  Points(const workbook::Project& project, const base::Path& file, double speed = 0);

  const std::vector<double>& of_steps(const workbook::Exercise& exercise) const;
  double most(const workbook::Exercise& exercise) const;

  // Nothing if the file could not be judged.
  std::optional<double> score(const workbook::Exercise& exercise, const Result& result) const;

 private:
  std::map<std::string, std::vector<double>> steps_;
  double speed_;
};

}  // namespace course
