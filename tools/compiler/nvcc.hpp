// Runs nvcc, to build for the GPU and to hear what it says about code for the emulator.
#pragma once

#include "tools/compiler/steps.hpp"

namespace compiler {

// Writes `output`, whose folder is its own to work in. The job's paths are absolute.
Result build_for_gpu(const Job& job, const Path& output);

// What nvcc says about one source. Its pass for the device finds most errors in host code too, in a
// third of the time.
enum class Passes { device, both };
Findings ask_nvcc(const Job& job, const Path& source, const Path& folder, Passes passes);

}  // namespace compiler
