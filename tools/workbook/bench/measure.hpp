// Runs one exercise's benchmark in child processes, so that no fault in the timed code stops it.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "tools/base/files.hpp"
#include "tools/workbook/bench/results.hpp"

namespace bench {

// An exercise's compiled files. Rows that need one with an empty path are left out.
struct Libraries {
  base::Path benchmark;
  base::Path baselines;
  base::Path solution;
  base::Path student;
  base::Path programs;  // a folder that is searched before PATH
};

struct Request {
  Libraries libraries;
  bool ladders = true;
  std::string experiment;     // a name, "all", or empty for none; on the student's file if given
  bool student_only = false;  // their ladders at full size, and nothing else
  std::chrono::milliseconds patience = std::chrono::seconds(30);  // for one run
  std::function<void(const Sheet& sheet, const Row& row)> progress;
};

inline bool asks_for(const std::string& requested, const std::string& experiment) {
  return requested == experiment || requested == "all";
}

struct Measurement {
  CardInfo card;
  std::vector<Sheet> sheets;
};

// Throws std::runtime_error when the benchmark cannot start.
Measurement measure(const Request& request);

}  // namespace bench
