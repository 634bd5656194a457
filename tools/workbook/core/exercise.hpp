// An exercise, as its folders and its exercise.yaml describe it.
#pragma once

#include <string>
#include <vector>

#include "tools/base/files.hpp"

namespace workbook {

using base::Path;

struct Step {
  int number = 0;  // from 1
  std::string name;
  std::string task;  // what to do, in a sentence
  int points = 0;
  std::vector<std::string> hints;  // each gives more away than the last
};

struct Exercise {
  Path root;         // of the project
  std::string name;  // "05_popcorn"
  std::string title;
  std::string file_name;  // of the one file that students edit
  std::vector<Step> steps;

  std::string number() const { return name.substr(0, name.find('_')); }

  // Throws if there is no such step.
  const Step& step(int number) const;

  Path folder() const { return root / "exercises" / name; }
  Path checks_folder() const { return root / "checks" / name; }
  Path solution_folder() const { return root / "solutions" / name; }  // not in a students' copy

  Path student_file() const { return folder() / file_name; }
  Path solution_file() const { return solution_folder() / file_name; }
  Path skeleton_file() const { return checks_folder() / "skeleton" / file_name; }
  Path demo_file() const { return folder() / "main.cu"; }
  Path lesson() const { return folder() / "README.md"; }
};

Exercise load_exercise(const Path& root, const std::string& name);

}  // namespace workbook
