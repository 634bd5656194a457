// Builds for the emulator: preprocess, rewrite, compile with instrumentation, link.
#pragma once

#include "tools/compiler/steps.hpp"

namespace compiler {

// Writes `output`, whose folder is its own to work in. The job's paths are absolute.
Result build_for_emulator(const Job& job, const Path& output);

}  // namespace compiler
