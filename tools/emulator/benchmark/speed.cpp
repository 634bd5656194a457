// Times the emulator with all checks on, at a course's usual sizes and at ten times them, and
// prints the table of docs/emulator.md. Times are processor time.
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <limits>
#include <random>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/process.hpp"
#include "tools/compiler/compiler.hpp"

namespace {

constexpr int repeats = 3;

struct Work {
  const char* label;
  const char* file;
  int size, tenfold_size;
  std::vector<std::string> defines;
};

struct Cost {
  double seconds = std::numeric_limits<double>::infinity();
  long peak_kib = 0;
};

base::Path build(const char* file, const std::vector<std::string>& defines) {
  const compiler::Result built =
      compiler::compile({.sources = {base::Path(SOURCES) / file}, .defines = defines});
  if (built.output.empty()) throw std::runtime_error(base::render(built.findings.at(0), false));
  return built.output;
}

Cost cost_of_running(const base::Path& program, int size, int runs) {
  Cost least;
  for (int i = 0; i < runs; ++i) {
    const base::Exit exit = base::run({.arguments = {program, std::to_string(size)}});
    Cost cost;
    if (!exit.ok() || !(std::istringstream(exit.out) >> cost.seconds >> cost.peak_kib)) {
      throw std::runtime_error(fmt::format("the run at size {} failed:\n{}", size, exit.err));
    }
    if (cost.seconds < least.seconds) least = cost;
  }
  return least;
}

// Of this process and of the compilers that it has run.
double processor_seconds() {
  double seconds = 0;
  for (const int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
      seconds += time.tv_sec + 1e-6 * time.tv_usec;
    }
  }
  return seconds;
}

double seconds_to_build(const char* file) {
  double least = std::numeric_limits<double>::infinity();
  for (int i = 0; i < repeats; ++i) {
    // An edit that the cache has never seen.
    const base::ScratchFolder scratch;
    const base::Path edited = scratch.path() / file;
    const std::string text = base::read_file(base::Path(SOURCES) / file);
    base::write_file(edited, fmt::format("{}long edit = {};\n", text, std::random_device()()));
    const double before = processor_seconds();
    if (compiler::compile({.sources = {edited}, .include_folders = {SOURCES}}).output.empty()) {
      throw std::runtime_error(fmt::format("{} did not compile", file));
    }
    least = std::min(least, processor_seconds() - before);
  }
  return least;
}

void print_row(const Work& work) {
  const base::Path program = build(work.file, work.defines);
  const Cost usual = cost_of_running(program, work.size, repeats);
  const Cost tenfold = cost_of_running(program, work.tenfold_size, 1);
  fmt::print("| {} | {:.0f} | {} | {:.0f} | {} |\n", work.label, 1000 * usual.seconds,
             usual.peak_kib / 1024, 1000 * tenfold.seconds, tenfold.peak_kib / 1024);
  std::fflush(stdout);
}

}  // namespace

int main() {
  const std::vector<Work> rows = {
      {"square, 2^20 doubles", "square.cu", 1 << 20, 10 << 20},
      {"shared-memory reduction, 2^20 floats", "reduction.cu", 1 << 20, 10 << 20},
      {"Popcorn, 256², 64 steps", "popcorn.cu", 256, 810},
      {"Mandelbrot, 1024²", "mandelbrot.cu", 1024, 3238},
      {"the same with a complex struct", "mandelbrot.cu", 1024, 3238, {"WITH_STRUCT"}},
      {"`thrust::transform`, 2^20 doubles", "transform.cu", 1 << 20, 10 << 20},
  };
  try {
    fmt::print("| Work | ms | Peak MiB | Ten times the work, ms | Peak MiB |\n");
    fmt::print("|---|--:|--:|--:|--:|\n");
    for (const Work& work : rows) print_row(work);
    fmt::print("| building a plain file | {:.0f} | | | |\n", 1000 * seconds_to_build("square.cu"));
    fmt::print("| building a Thrust file | {:.0f} | | | |\n",
               1000 * seconds_to_build("transform.cu"));
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    return 1;
  }
}
