#include <dlfcn.h>

#include <cstdlib>

#include <future>
#include <thread>

#include <fmt/format.h>

#include "tools/compiler/cache.hpp"
#include "tools/compiler/tests/workspace.hpp"

namespace compiler {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::string_view prints_value =
    "#include <stdio.h>\n#include \"value.h\"\nint main() { printf(\"%d\", VALUE); }";

// Two files that share a device function and a variable, and one each in C++ and C.
Job linked_job(const Workspace& workspace) {
  workspace.write("include/shared.cuh",
                  "extern __device__ int base;\n__device__ int twice(int);\nint plain();");
  return {
      .sources = {workspace.write("main.cu", R"(
              #include <stdio.h>
              #include <shared.cuh>
              __global__ void k() { printf("%d %s", twice(base), TEXT); }
              int main() { k<<<1, plain()>>>(); return cudaDeviceSynchronize(); })"),
                  workspace.write(
                      "twice.cu",
                      "__device__ int base = 4;\n__device__ int twice(int x) { return 2 * x; }"),
                  workspace.write("plain.cpp",
                                  "#include <cuda_runtime.h>\nextern \"C\" int new_(int);\nint "
                                  "plain() { return new_(dim3().x); }"),
                  workspace.write("old.c", "int new_(int new) { return new; }")},
      .include_folders = {workspace.folder() / "include"},
      .defines = {R"(TEXT="a, $b `c`")"}};
}

base::Kind refusal_of(const Job& job) {
  const Result result = compile(job);
  REQUIRE(result.findings.size() == 1);
  CHECK(result.output.empty());
  return result.findings[0].kind;
}

TEST_SUITE("build") {
  TEST_CASE("the cache follows the contents of sources and headers") {
    const Workspace workspace;
    Job job = workspace.job(prints_value);
    job.include_folders = {workspace.folder() / "far"};
    const base::Path header = workspace.write("far/value.h", "#define VALUE 1");
    auto rival = std::async(std::launch::async, compile, job);
    const Result first = compile(job);
    CHECK(rival.get().output == first.output);
    CHECK(first.inputs == std::vector{job.sources[0], header});
    const fs::file_time_type made = fs::last_write_time(first.output);

    const fs::file_time_type saved = fs::last_write_time(header);
    fs::last_write_time(workspace.write("far/value.h", "#define VALUE 2"), saved);
    CHECK(output_of(job) == "2");

    workspace.write("far/value.h", "#define VALUE 1");
    CHECK(fs::last_write_time(built(job)) == made);
    CHECK(output_of(job) == "1");

    workspace.write("value.h", "#define VALUE 3");
    CHECK(output_of(job) == "3");
  }

  TEST_CASE("a header is found above a folder that was reached through a link") {
    const Workspace workspace;
    workspace.write("real/value.h", "#define VALUE 4");
    workspace.write("real/inner/a.cu", replaced(prints_value, "value.h", "../value.h"));
    fs::create_directory_symlink("real/inner", workspace.folder() / "link");
    CHECK(output_of({.sources = {workspace.folder() / "link/a.cu"}}) == "4");
  }

  TEST_CASE("flags that are meant for nvcc do not upset the emulator's headers") {
    const Workspace workspace;
    Job job =
        workspace.job("#include <cuda_runtime_api.h>\nint main() { return cudaGetLastError(); }");
    job.include_folders = {workspace.write("toolkit/cuda_runtime_api.h", "#error").parent_path()};
    job.libraries = {"cudart"};
    job.defines = {"Body"};               // a name that those headers use
    setenv("WORKBOOK_GATE", "clang", 1);  // nvcc would read the header
    built(job);
    unsetenv("WORKBOOK_GATE");
  }

  TEST_CASE("an output is not kept when its source changed meanwhile") {
    const Workspace workspace;
    const Job job = workspace.job("before");
    const CacheSlot slot(job);
    std::this_thread::sleep_for(20ms);  // longer than a tick of the file system's clock
    workspace.job("after");
    CHECK(!slot.store({.output = workspace.write("output", ""), .inputs = job.sources}));
  }

  TEST_CASE("trimming removes the oldest entries, and none in recent use") {
    const Workspace workspace;
    for (const int hours : {0, 2, 3, 4}) {
      const base::Path file =
          workspace.write(std::to_string(hours) + "/output", std::string(100'000, 'x'));
      fs::last_write_time(file.parent_path(), fs::file_time_type::clock::now() - hours * 1h);
    }
    trim_cache(workspace.folder(), 250'000);
    CHECK(fs::exists(workspace.folder() / "2"));
    CHECK(!fs::exists(workspace.folder() / "3"));
    trim_cache(workspace.folder(), 0);
    CHECK(std::distance(fs::directory_iterator(workspace.folder()), {}) == 1);
  }

  TEST_CASE("a warning is a remark, also from the cache, and an error on request") {
    const Workspace workspace;
    Job job = workspace.job(
        "\xEF\xBB\xBF// Windows\r\n#define K \\\r\n__global__\r\n"
        "K void k(int* p) { int unset; *p = unset; }\r\nint main() {}\r\n");
    for (int round = 0; round < 2; ++round) {
      const Result result = compile(job);
      REQUIRE(result.findings.size() == 1);
      CHECK(result.findings[0].severity == base::Severity::remark);
      CHECK(result.findings[0].where.line == 4);
      CHECK(!result.output.empty());
    }
    job.warnings_as_errors = true;
    CHECK(refusal_of(job) == base::Kind::compile_error);
  }

  TEST_CASE("several files link, with their own folders and macros") {
    const Workspace workspace;
    CHECK(output_of(linked_job(workspace)) == "8 a, $b `c`");
  }

  TEST_CASE("each file has its own copy of a device variable that a header defines") {
    const Workspace workspace;
    workspace.write("value.cuh", "__constant__ int value = 1;");
    Job job = workspace.job(R"(
        #include <stdio.h>
        #include "value.cuh"
        void set(int);
        __global__ void k() { printf("%d", value); }
        int main() { set(2); k<<<1, 1>>>(); return cudaDeviceSynchronize(); })");
    job.sources.push_back(workspace.write("set.cu", R"(
        #include "value.cuh"
        void set(int x) { cudaMemcpyToSymbol(value, &x, sizeof x); })"));
    CHECK(output_of(job) == "1");
  }

  TEST_CASE("a C++20 library shows its functions and the runtime's") {
    const Workspace workspace;
    Job job = workspace.job(
        "template <class T> requires(sizeof(T) > 1) __global__ void k(T) {}\n"
        "extern \"C\" void step() { k<<<1, 1>>>(1); }",
        Product::library);
    job.standard = "c++20";
    void* library = dlopen(built(job).c_str(), RTLD_NOW);
    REQUIRE(library != nullptr);
    CHECK(dlsym(library, "step") != nullptr);
    CHECK(dlsym(library, "cudaMalloc") != nullptr);
  }

  TEST_CASE("a C++20 program may use the standard library") {
    const Workspace workspace;
    Job job = workspace.job(R"(
        #include <iostream>
        #include <span>
        #include <vector>
        int main() { std::vector<int> v(3); std::cout << std::span(v).size(); })");
    job.standard = "c++20";
    CHECK(output_of(job) == "3");
  }

  TEST_CASE("__noinline__ is both a qualifier and an attribute's name") {
    const Workspace workspace;
    Job job = workspace.job(R"(
        #include <cstdio>
        #include <thread>
        [[__gnu__::__noinline__]] int one() { return 1; }
        __attribute__((__noinline__, cold)) int two() { return 2; }
        __host__ __noinline__ __device__ int three() { return 3; }
        static __noinline__ __global__ void k(int n) { printf("%d", n + three()); }
        int main() { k<<<1, 1>>>(one() + two()); return cudaDeviceSynchronize(); })");
    job.standard = "c++20";
    CHECK(output_of(job) == "6");
  }

  TEST_CASE("what is past a limit is refused") {
    const Workspace workspace;
    const Job huge = workspace.job("");
    fs::resize_file(huge.sources[0], 9 << 20);
    CHECK(refusal_of(huge) == base::Kind::too_large);

    std::string endless = "#define A0 (1 + 1)\n";
    for (int i = 1; i < 40; ++i) endless += fmt::format("#define A{0} (A{1} + A{1})\n", i, i - 1);
    setenv("WORKBOOK_COMPILE_SECONDS", "1", 1);
    CHECK(refusal_of(workspace.job(endless + "#if A39\n#endif\n")) == base::Kind::too_large);
    unsetenv("WORKBOOK_COMPILE_SECONDS");

    CHECK_THROWS_AS(compile({.sources = {workspace.folder() / "missing.cu"}}), std::runtime_error);
  }
}

TEST_SUITE("nvcc") {
  TEST_CASE("nvcc accepts the programs that test the emulator's reading of CUDA") {
    built({.sources = {test_program("language.cu")},
           .backend = Backend::gpu,
           .architecture = "sm_90"});
  }

  TEST_CASE("device code links across files, and the user's text stays text") {
    const Workspace workspace;
    Job job = linked_job(workspace);
    job.backend = Backend::gpu;
    job.product = Product::library;
    const base::Path library = built(job);
    CHECK(base::read_file(library).contains("a, $b `c`"));
    CHECK(compile(job).inputs.back() == workspace.folder() / "include/shared.cuh");
    CHECK(dlsym(dlopen(library.c_str(), RTLD_NOW), "cudaMalloc") != nullptr);
  }

  TEST_CASE("an error names the user's file and line") {
    const Workspace workspace;
    Job job = workspace.job("\nint main() { return missing; }");
    job.backend = Backend::gpu;
    const Result result = compile(job);
    REQUIRE(result.findings.size() == 1);
    CHECK(result.findings[0].where == base::Location{job.sources[0], 2});
  }
}

}  // namespace
}  // namespace compiler
