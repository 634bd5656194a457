// The one step that a run of a checker judges: its settings, and its verdict so far.
#pragma once

#include <cstdint>
#include <string>

#include "checks/support/request.hpp"
#include "tools/base/verdict.hpp"

namespace check {

struct Settings {
  int step = 0;
  std::uint64_t seed = 0;
  bool on_gpu = false;
  std::string source;    // the student's file
  std::string library;   // what it was compiled to
  std::string pictures;  // the folder for pictures of a failure; empty for none
  Machine machine;       // a step may set it before its first call
};

Settings& settings();
base::StepVerdict& verdict();

// A GPU can afford larger inputs than the emulator.
inline bool on_gpu() {
  return settings().on_gpu;
}

// Ends the step, if the verdict holds an error.
void require_no_errors();

}  // namespace check
