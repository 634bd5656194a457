// Runs clang's preprocessor over one source, as nvcc's would see it.
#pragma once

#include <string>

#include "tools/compiler/diagnostics.hpp"

namespace compiler {

struct Preprocessed {
  std::string prelude;  // cuda_runtime.h, which is the same for most sources
  std::string text;     // the rest
  std::vector<Path> inputs;
  std::vector<Diagnostic> diagnostics;
  bool ok = false;
};

Preprocessed preprocess(const Job& job, const Path& source, const Path& folder);

}  // namespace compiler
