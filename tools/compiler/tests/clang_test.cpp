// What depends on clang's version. The build runs these once for each clang that is installed.
#include <bit>
#include <sstream>

#include "tools/compiler/analysis.hpp"
#include "tools/compiler/tests/workspace.hpp"
#include "tools/emulator/report/report.hpp"

namespace compiler {
namespace {

// "_3x4" stands for three accesses of four bytes.
emu::BytesByWidth read_accesses(std::istream& name) {
  unsigned count = 0;
  unsigned width = 0;
  char sign = 0;
  name >> sign >> count >> sign >> width;
  emu::BytesByWidth bytes{};
  bytes.at(std::countr_zero(width)) = count * width;
  return bytes;
}

TEST_SUITE("clang") {
  TEST_CASE("the emulator sees each pattern of access, as wide as it is written") {
    const Workspace workspace;
    const base::Path report = workspace.write("report", "");
    const base::Exit exit =
        base::run({.arguments = {built({.sources = {test_program("accesses.cu")}})},
                   .environment = {{"CUEMU_REPORT", report}}});
    const emu::Report seen = emu::parse_report(base::read_file(report));
    REQUIRE_MESSAGE(exit.ok(), described(seen.findings));
    REQUIRE(seen.trace.kernels.size() == 19);
    for (const emu::KernelRecord& kernel : seen.trace.kernels) {
      CAPTURE(kernel.name);
      std::istringstream name(kernel.name.substr(kernel.name.find('_')));
      CHECK(kernel.loaded == read_accesses(name));
      CHECK(kernel.stored == read_accesses(name));
    }
  }

  TEST_CASE("a loop with no condition and no body is counted too") {
    const Workspace workspace;
    const Job job =
        workspace.job("__global__ void k() {\nwhile (true) {}\n}\nint main() { k<<<1, 1>>>(); }");
    const base::Exit exit = base::run({.arguments = {built(job)},
                                       .environment = {{"CUEMU_MAX_STEPS", "100000"}},
                                       .time_limit = std::chrono::minutes(1)});
    CHECK_MESSAGE(exit.err.contains("a b.cu:2: error: this loop"), exit.err);
  }

  TEST_CASE("CUDA's syntax means what it does under nvcc") {
    CHECK(output_of({.sources = {test_program("language.cu")}, .warnings_as_errors = true}) ==
          "ok\n");
  }

  TEST_CASE("the gate works without a toolkit") {
    const Result result =
        compile(Workspace().job("__global__ void k() {\nrand(); } int main() {}"));
    REQUIRE(result.findings.size() == 1);
    CHECK(result.findings[0].where.line == 2);
  }

  TEST_CASE("the host may call a function for both sides that has device code for the device") {
    CHECK(output_of(Workspace().job(R"(
        #include <stdio.h>
        struct V {
          __device__ int there() const { return 1; }
          __host__ __device__ int both() const {
        #ifdef __CUDA_ARCH__
            return there();
        #else
            return 2;
        #endif
          }
        };
        int main() { printf("%d", V().both()); })")) == "2");
  }

  TEST_CASE("an editor finds no fault in sound code") {
    const Workspace workspace;
    std::vector<std::string> command = analysis_arguments(Headers::emulator);
    command.insert(command.begin(),
                   {toolchain().clang.value_or("clang++"), "-fsyntax-only", "-Wall", "-Werror"});
    command.push_back(workspace.write("a.cu", R"(
        #include <cstdio>
        #include <iostream>
        #include <thrust/device_vector.h>
        #include <thrust/transform.h>
        __constant__ float scale;
        __global__ void k(float* out) {
          __shared__ float first;
          extern __shared__ float rest[];
          __syncthreads();
          printf("%f", atomicAdd(out, scale * sinf(first + rest[threadIdx.x])));
        }
        int main() {
          thrust::device_vector<float> v(4);
          thrust::transform(v.begin(), v.end(), v.begin(), [] __device__(float x) { return x; });
          k<<<1, 4, 16>>>(v.data().get());
        })"));
    const base::Exit exit = base::run({.arguments = command});
    CHECK_MESSAGE(exit.ok(), exit.err);
  }
}

}  // namespace
}  // namespace compiler
