// Faulty and unsupported code gets the same verdict from either gate. The build runs both.
#include <algorithm>

#include "tools/compiler/steps.hpp"
#include "tools/compiler/tests/workspace.hpp"

namespace compiler {
namespace {

// The source marks with "// here" the line that the first finding must name.
void expect(base::Kind kind, std::string_view words, const std::string& source) {
  const Workspace workspace;
  const Job job = workspace.job(source, Product::library);
  const Result result = compile(job);
  const std::string text = described(result.findings);
  INFO(source, "\n", text);
  REQUIRE(!result.findings.empty());
  const base::Finding& first = result.findings[0];
  const int line = 1 + std::count(source.begin(), source.begin() + source.find("// here"), '\n');
  CHECK(result.output.empty());
  CHECK(name_of(first.kind) == name_of(kind));
  CHECK(first.where.file == job.sources[0].string());
  CHECK(first.where.line == line);
  CHECK(first.message.contains(words));
  CHECK(!text.contains("cuemu"));
  CHECK(text.size() < 1500);
}

void expect_error(std::string_view words, const std::string& source) {
  expect(base::Kind::compile_error, words, source);
}

void expect_unsupported(std::string_view words, const std::string& source) {
  expect(base::Kind::unsupported, words, source);
}

TEST_SUITE("gate") {
  TEST_CASE("a typo is a compile error on its line") {
    expect_error("threadIdx", "__global__ void k(int* p) {\n p[threadidx.x] = 0; // here\n}");
    expect_error("';'", "__global__ void k() {\n int i = 0 // here\n if (i) return;\n}");
    expect_error("cudaMaloc", "void f(void** p) {\n cudaMaloc(p, 4); // here\n}");
    expect_error("cuda_runtim.h", "\n#include <cuda_runtim.h> // here\n");
    expect_error("printf", "void f() {\n printf(\"no header\"); // here\n}");
    expect_error("'g()'", "void g();\nvoid f() { g(); } // here\n");
  }

  TEST_CASE("messages do not show the rewrite") {
    expect_error("'float *'", "__global__ void k(float* p) {\n int* q = p; // here\n}");
    expect_error("kernel", "__global__ void k() {\n return 1; // here\n}");
    expect_error("'int[4]'", "__global__ void k() { __shared__ int s[4];\n s = 0; // here\n}");
    expect_error("'x'",
                 "__global__ void k() { __shared__ union { int a; } u;\n u.x = 1; // here\n}");
    expect_error("<<<blocks, threads>>>",
                 "__global__ void k() {}\nvoid f() { k<<<1, 1, 0, 0, 0>>>(); } // here");
    expect_error("<<<blocks, threads>>>",
                 "__global__ void k() {}\nvoid f() { k<<<1, 1>>(); } // here");
  }

  TEST_CASE("sizes that a GPU cannot have fail") {
    expect_error("constant", "__global__ void k(int n) {\n __shared__ int s[n]; // here\n}");
    expect_error(
        "48 KiB",
        "__global__ void k(int* p) {\n __shared__ int s[20000]; // here\n s[*p] = 1; *p = s[0]; }");
    expect_error("64 KiB", "\n__constant__ int table[20000]; // here\n");
  }

  TEST_CASE("code that is C++ but not CUDA fails") {
    expect_error("__host__", "int h();\n__global__ void k() { h(); } // here");
    expect_error("__device__", "__device__ void d() {}\nvoid f() { d(); } // here");
    for (const std::string call :
         {"V().plain()", "V::shared()", "V()()", "auto g = [] __device__() {}; g()"}) {
      expect_error("__device__",
                   "struct V { __device__ void plain() {} static __device__ void shared() {}\n"
                   "__device__ void operator()() {} };\nvoid f() { " +
                       call + "; } // here");
    }
    expect_error(
        "__host__",
        "#include <algorithm>\n__global__ void k(int* p) { *p = std::max(p[1], p[2]); } // here");
    expect_error("total", "int total;\n__global__ void k() { total = 1; } // here");
    expect_error("", "__global__ void k() {}\nvoid f() { k(); } // here");
    expect_error("cudaDeviceSynchronize",
                 "\n__global__ void k() { cudaDeviceSynchronize(); } // here");
    expect_error("threadIdx", "\nint f() { return threadIdx.x; } // here");
    expect_error("'h'",
                 "int h() { return 1; }\n__host__ __device__ int both() { return h(); } // here\n"
                 "__global__ void k(int* p) { *p = both(); }");
  }

  TEST_CASE("an error inside Thrust is put on the line that caused it") {
    const std::string start =
        "#include <thrust/for_each.h>\n#include <thrust/execution_policy.h>\n";
    expect_error("__device__",
                 start +
                     "struct F { void operator()(int) const {} }; // here\n"
                     "void f(int* p) { thrust::for_each(thrust::device, p, p + 1, F()); }");
    expect_error("",
                 start +
                     "struct F { __device__ void operator()(int, int) const {} };\n"
                     "void f(int* p) { thrust::for_each(thrust::device, p, p + 1, F()); } // here");
  }

  TEST_CASE("what the emulator lacks is named, and is no compile error") {
    expect_unsupported("cuFFT", "\n#include <cufft.h> // here\n");
    expect_unsupported("CUB", "\n#include <cub/version.cuh> // here\n");
    expect_unsupported("graphs", "\nvoid f() { cudaGraph_t g; cudaGraphCreate(&g, 0); } // here");
    expect_unsupported(
        "textures",
        "\n__device__ float f(cudaTextureObject_t t) { return tex2D<float>(t, 0, 0); } // here");
    expect_unsupported("cudaLater",
                       "extern \"C\" int cudaLater();\nint f() { return cudaLater(); } // here");
  }
}

}  // namespace
}  // namespace compiler
