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

// The job with the standard of this source, which may be C, and that standard's language.
Job for_source(Job job, const Path& source);
std::string language_of(const Job& job);

// clang, with the job's language standard. Throws if there is none.
Arguments clang_for(const Job& job);

// The flags that make clang read `prelude` first, from a precompiled header made with `command`.
Arguments with_prelude(Arguments command, std::string_view language, const std::string& prelude);

}  // namespace compiler
