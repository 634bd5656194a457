// Compiles what the benchmarks need, on all cores.
#pragma once

#include <functional>
#include <vector>

#include "tools/compiler/compiler.hpp"
#include "tools/workbook/bench/measure.hpp"
#include "tools/workbook/core/exercise.hpp"

namespace bench {

struct Built {
  Libraries libraries;
  std::vector<base::Finding> errors;  // of the files that did not compile
};

struct BuildRequest {
  std::string architecture;
  bool warnings_as_errors = false;
  bool solution = true;
  bool student = true;
  base::Path programs;  // the folder that receives the OpenACC programs
  std::function<void(std::size_t done, std::size_t total)> progress;
};

base::Path benchmark_source(const workbook::Exercise& exercise);

compiler::Result compile(const BuildRequest& request, const workbook::Exercise& exercise,
                         const base::Path& source);

// One for each exercise. Files that do not exist are passed over.
std::vector<Built> build(const BuildRequest& request,
                         const std::vector<const workbook::Exercise*>& exercises);

}  // namespace bench
