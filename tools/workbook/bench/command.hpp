// `./workbook bench`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/base/files.hpp"
#include "tools/base/finding.hpp"

namespace bench {

struct Options {
  bool solution = false;   // leave the student's files out
  bool json = false;       // print JSON, and nothing else
  bool csv = false;        // print CSV, and nothing else
  std::string experiment;  // run this experiment instead of the ladders, or "all", and plot it
  bool record = false;     // run everything on the solutions, and keep it in docs/results
  bool redraw = false;     // only make the tables and plots of docs/results again
};

// An exercise to time.
struct Subject {
  std::string name;  // of its three folders: "01_vector_square"
  std::string file;  // "square.cu"
};

// `architecture` is the card's, such as "sm_90". Without one the recorded results are shown. CUDA
// runs in forked processes, so this process must never have initialised it. Throws
// std::runtime_error when there is nothing to show.
base::Outcome run(const Options& options, const base::Path& root,
                  const std::vector<Subject>& subjects,
                  const std::optional<std::string>& architecture);

}  // namespace bench
