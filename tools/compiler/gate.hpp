// Plain C++ accepts much that CUDA does not, such as a kernel that calls a host function. So a CUDA
// compiler reads each source that is built for the emulator: nvcc, or without it clang's CUDA mode.
#pragma once

#include <future>

#include "tools/compiler/preprocess.hpp"

namespace compiler {

// Works on another thread while the source is being built.
class Gate {
 public:
  Gate(const Job& job, const Path& source, const Path& folder);

  // `preprocessed` must outlive the gate.
  void read(const Preprocessed& preprocessed);

  // Joins the gate's findings with those of the emulator's own build.
  Findings settle(const Findings& own);

 private:
  Findings settle_with_nvcc(const Findings& own);

  const Job& job_;
  Path source_, folder_;
  const Preprocessed* preprocessed_ = nullptr;
  std::future<Findings> verdict_;
};

// The breaches of CUDA's rules on what may run where. Other errors are not reported.
Findings ask_clang(const Job& job, const Preprocessed& source, const Path& folder);

}  // namespace compiler
