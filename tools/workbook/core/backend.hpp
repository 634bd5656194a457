// The two places where code can run, and the compile job for an exercise's code on each.
#pragma once

#include <string>

#include "tools/compiler/compiler.hpp"
#include "tools/workbook/core/exercise.hpp"

namespace workbook {

using compiler::Backend;

// As on the command line and in JSON: "cpu" or "gpu".
const char* name_of(Backend backend);

// For people: "emulator", or the card's name.
std::string title_of(Backend backend);

// Throws if the back end is the GPU and there is none.
compiler::Job job_for(Backend backend);

// `file` alone, as the library that checkers and benchmarks load.
compiler::Job library_job(const Exercise& exercise, const Path& file, Backend backend);

// `file` with the exercise's demo.
compiler::Job demo_job(const Exercise& exercise, const Path& file, Backend backend);

}  // namespace workbook
