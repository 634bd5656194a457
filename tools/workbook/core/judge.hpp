// Judges one file: compiles it for each back end, and runs the exercise's checker on each step.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "tools/base/process.hpp"
#include "tools/base/verdict.hpp"
#include "tools/workbook/core/backend.hpp"
#include "tools/workbook/core/project.hpp"

namespace workbook {

using base::Outcome;

// Where the code under test is compiled and run. This one is simply here, as this user.
class Venue {
 public:
  virtual ~Venue() = default;
  virtual compiler::Result compile(const compiler::Job& job) const {
    return compiler::compile(job);
  }
  virtual base::Exit run(const base::Command& command, Backend /*backend*/) const {
    return base::run(command);
  }
};

struct JudgeOptions {
  std::vector<Backend> backends{Backend::cpu};  // a step goes on to the next only if it passes
  std::uint64_t seed = 0;
  std::vector<int> steps;  // empty for all
  bool sanitize = false;   // on the GPU, also under each of compute-sanitizer's tools
  Path pictures;           // the folder for pictures of failures; empty for none
  std::shared_ptr<const Venue> venue = std::make_shared<Venue>();
  std::size_t threads = 0;  // steps at once; 0 for as many as there are cores
};

struct StepResult {
  const Step* step = nullptr;
  Backend backend = Backend::cpu;  // the last that it ran on
  base::StepVerdict verdict;

  Outcome outcome() const { return base::outcome_of(verdict.findings); }
};

struct Verdict {
  const Exercise* exercise = nullptr;
  Path file;
  std::vector<Backend> backends;  // those that were reached
  std::uint64_t seed = 0;
  bool compiled = true;                 // if not, every step holds the compiler's errors
  std::vector<base::Finding> warnings;  // the compiler's
  std::vector<StepResult> steps;

  Outcome outcome() const;
  const StepResult* first_failure() const;
};

Verdict judge(const Project& project, const Exercise& exercise, const Path& file,
              const JudgeOptions& options);

}  // namespace workbook
