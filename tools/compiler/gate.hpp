// Plain C++ accepts much that CUDA does not, such as a kernel that calls a host function. So
// clang's CUDA mode reads each source that is built for the emulator. Where a working nvcc is
// installed, it does too and has the last word; WORKBOOK_GATE=clang leaves it out.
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
  Findings settle_with_nvcc(const Findings& own, const Findings& breaches);

  const Job& job_;
  Path source_, folder_;
  std::future<Findings> nvcc_, clang_;
};

// The breaches of CUDA's rules on what may run where. Other errors are not reported.
Findings ask_clang(const Job& job, const Preprocessed& source, const Path& folder);

}  // namespace compiler
