// `./workbook bench`.
#pragma once

#include <string>
#include <vector>

#include "tools/base/files.hpp"
#include "tools/base/finding.hpp"
#include "tools/workbook/core/exercise.hpp"

namespace bench {

struct Options {
  bool solution = false;   // leave the student's files out
  bool json = false;       // print JSON, and nothing else
  bool csv = false;        // print CSV, and nothing else
  std::string experiment;  // run this experiment instead of the ladders, or "all", and plot it
  bool record = false;     // run everything on the solutions, and keep it in docs/results
  bool redraw = false;     // only make the tables and plots of docs/results again
};

using Exercises = std::vector<const workbook::Exercise*>;

// Without a usable card it shows the recorded results. CUDA runs in forked processes, so this one
// must never have initialised it. Throws std::runtime_error when there is nothing to show.
base::Outcome run(const Options& options, const base::Path& root, Exercises exercises);

}  // namespace bench
