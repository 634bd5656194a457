#include "tools/workbook/bench/build.hpp"

#include <mutex>

#include "tools/base/parallel.hpp"
#include "tools/base/process.hpp"
#include "tools/workbook/core/backend.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;
using workbook::Exercise;

// Most installations of g++ cannot offload. Then there is no program, and its rows are left out.
void compile_openacc(const base::Path& source, const base::Path& folder) {
  if (!base::find_program("g++")) return;
  base::run({.arguments = {"g++", "-O2", "-fopenacc", "-foffload=nvptx-none",
                           "-foffload-options=nvptx-none=-lm -misa=sm_80", "-no-pie", source, "-o",
                           folder / source.stem()}});
}

}  // namespace

compiler::Result compile(const BuildRequest& request, const Exercise& exercise,
                         const base::Path& source) {
  // Asking for the GPU's job outright would need a card, and compiling does not.
  compiler::Job job = workbook::library_job(exercise, source, compiler::Backend::cpu);
  job.backend = compiler::Backend::gpu;
  job.architecture = request.architecture;
  job.warnings_as_errors = request.warnings_as_errors;
  if (base::read_file(source).contains("<cublas_v2.h>")) job.libraries = {"cublas"};
  return compiler::compile(job);
}

base::Path benchmark_source(const Exercise& exercise) {
  return exercise.checks_folder() / "bench.cu";
}

std::vector<Built> build(const BuildRequest& request,
                         const std::vector<const Exercise*>& exercises) {
  std::vector<Built> all(exercises.size());
  std::vector<std::function<void()>> tasks;
  std::mutex sharing;
  for (std::size_t i = 0; i < exercises.size(); ++i) {
    const Exercise& exercise = *exercises[i];
    Built& built = all[i];
    const auto add = [&](const base::Path& source, base::Path& library) {
      if (!fs::exists(source)) return;
      tasks.emplace_back([&request, &exercise, &built, &library, &sharing, source] {
        const compiler::Result result = compile(request, exercise, source);
        library = result.output;
        if (!library.empty()) return;
        const std::lock_guard lock(sharing);
        built.errors.insert(built.errors.end(), result.findings.begin(), result.findings.end());
      });
    };
    add(benchmark_source(exercise), built.libraries.benchmark);
    add(exercise.solution_folder() / "baselines.cu", built.libraries.baselines);
    if (request.solution) add(exercise.solution_file(), built.libraries.solution);
    if (request.student) add(exercise.student_file(), built.libraries.student);

    built.libraries.programs = request.programs;
    if (!fs::exists(exercise.solution_folder())) continue;
    for (const base::Path& source : fs::directory_iterator(exercise.solution_folder())) {
      if (!source.native().ends_with("_openacc.cpp")) continue;
      tasks.emplace_back([&request, source] { compile_openacc(source, request.programs); });
    }
  }
  std::size_t done = 0;
  base::parallel_for(tasks.size(), [&](std::size_t task) {
    tasks[task]();
    const std::lock_guard lock(sharing);
    if (request.progress) request.progress(++done, tasks.size());
  });
  return all;
}

}  // namespace bench
