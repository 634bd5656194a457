#include "tools/workbook/bench/build.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "tools/base/process.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;
using Task = std::function<void()>;

void run_all(const std::vector<Task>& tasks, const BuildRequest& request) {
  std::atomic<std::size_t> next = 0;
  std::size_t done = 0;
  std::mutex reporting;
  const auto work = [&] {
    for (std::size_t i = next++; i < tasks.size(); i = next++) {
      tasks[i]();
      const std::lock_guard lock(reporting);
      if (request.progress) request.progress(++done, tasks.size());
    }
  };
  std::vector<std::future<void>> threads(std::max(1U, std::thread::hardware_concurrency()));
  for (std::future<void>& thread : threads) thread = std::async(std::launch::async, work);
  for (std::future<void>& thread : threads) thread.get();
}

compiler::Result compile(const BuildRequest& request, const Subject& subject,
                         const base::Path& source) {
  compiler::Job job = request.like;
  job.sources = {source};
  job.product = compiler::Product::library;
  job.include_folders = {request.root, request.root / "exercises" / subject.name};
  if (base::read_file(source).find("<cublas_v2.h>") != std::string::npos)
    job.libraries = {"cublas"};
  return compiler::compile(job);
}

// Most installations of g++ cannot offload. Then there is no program, and its rows are left out.
void compile_openacc(const base::Path& source, const base::Path& folder) {
  if (!base::find_program("g++")) return;
  base::run({.arguments = {"g++", "-O2", "-fopenacc", "-foffload=nvptx-none",
                           "-foffload-options=nvptx-none=-lm -misa=sm_80", "-no-pie", source, "-o",
                           folder / source.stem()}});
}

}  // namespace

base::Path benchmark_source(const base::Path& root, const Subject& subject) {
  return root / "checks" / subject.name / "bench.cu";
}

std::vector<Built> build(const BuildRequest& request, const std::vector<Subject>& subjects) {
  std::vector<Built> all(subjects.size());
  std::vector<Task> tasks;
  std::mutex adding_errors;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    const Subject& subject = subjects[i];
    Built& built = all[i];
    const auto add = [&](const base::Path& source, base::Path& library) {
      if (!fs::exists(source)) return;
      tasks.emplace_back([&request, &subject, &built, &library, &adding_errors, source] {
        const compiler::Result result = compile(request, subject, source);
        library = result.output;
        if (!library.empty()) return;
        const std::lock_guard lock(adding_errors);
        built.errors.insert(built.errors.end(), result.findings.begin(), result.findings.end());
      });
    };
    const base::Path solutions = request.root / "solutions" / subject.name;
    add(benchmark_source(request.root, subject), built.libraries.benchmark);
    add(solutions / "baselines.cu", built.libraries.baselines);
    if (request.solution) add(solutions / subject.file, built.libraries.solution);
    if (request.student)
      add(request.root / "exercises" / subject.name / subject.file, built.libraries.student);

    built.libraries.programs = request.programs;
    if (!fs::exists(solutions)) continue;
    for (const base::Path& source : fs::directory_iterator(solutions)) {
      if (!source.native().ends_with("_openacc.cpp")) continue;
      tasks.emplace_back([&request, source] { compile_openacc(source, request.programs); });
    }
  }
  run_all(tasks, request);
  return all;
}

}  // namespace bench
