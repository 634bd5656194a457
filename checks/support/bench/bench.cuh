// All that a bench.cu includes of the harness. docs/benchmarks.md says how to write one.
#pragma once

#include "checks/support/bench/device_data.cuh"
#include "checks/support/bench/gpu.cuh"
#include "checks/support/bench/host_data.cuh"
#include "checks/support/bench/table.hpp"

namespace bench::detail {

inline Harness* harness = nullptr;

template <typename Function>
Function* find(Library library, const char* name) {
  return reinterpret_cast<Function*>(harness->find(library, name));
}

template <void (*Declare)(Suite&)>
void declare_with(Harness& tool) {
  harness = &tool;
  Suite suite(tool);
  Declare(suite);
}

}  // namespace bench::detail

// A function of the exercise's header, from the file being timed: STEP(square_fast)(in, out, n).
// It and BASELINE belong inside a row's code.
#define STEP(function) bench::detail::find<decltype(function)>(bench::Library::steps, #function)

// A function of solutions/NN_name/baselines.cu, which bench.cu declares extern "C".
#define BASELINE(function) \
  bench::detail::find<decltype(function)>(bench::Library::baselines, #function)

// Opens the function that declares the ladders and experiments: BENCHMARK(suite) { ... }
#define BENCHMARK(suite)                                                                \
  static void declare_benchmark(bench::Suite&);                                         \
  extern "C" __attribute__((visibility("default"))) bench::Module* benchmark_module() { \
    static bench::Module module{bench::Gpu::instance,                                   \
                                bench::detail::declare_with<declare_benchmark>};        \
    return &module;                                                                     \
  }                                                                                     \
  static void declare_benchmark(bench::Suite& suite) /* NOLINT(bugprone-macro-parentheses) */
