// `workbook run`, `build` and `profile` on programs of the user's own.
#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "tools/workbook/tests/checkout.hpp"

namespace {

struct Program : Checkout {
  Program() {
    base::write_file(root() / "my headers/threads.h", "#define THREADS 32\n");
    base::write_file(root() / "fill.cu", R"(#include <cstdio>
#include <cstdlib>
#include "threads.h"
__global__ void fill(float* out, int stride) { out[threadIdx.x * stride] = 1; }
int main(int, char** argv) {
  float* out;
  cudaMalloc(&out, SIZE * sizeof(float));
  fill<<<1, THREADS>>>(out, atoi(argv[1]));
  cudaFree(out);
  printf("stride %s\n", argv[1]);
  return atoi(argv[2]);
})");
  }

  base::Exit with(const char* verb, const std::vector<std::string>& more) const {
    std::vector<std::string> arguments{verb, "-I", "my headers", "-DSIZE=1024", "fill.cu"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return workbook(arguments);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Program, "run passes on flags and arguments, and findings make it fail") {
  const base::Exit sound = with("run", {"--", "1", "0"});
  CHECK(sound.status == 0);
  CHECK(sound.out == "stride 1\n");
  CHECK(sound.err == "fill.cu  (emulator)\n");

  const base::Exit faulty = with("run", {"--", "34", "0"});
  CHECK(faulty.status == 1);
  CHECK(faulty.err.contains("fill.cu:4: error: "));

  CHECK(with("run", {"--", "1", "2"}).status == 1);  // its own 2 is not our "could not be judged"
}

TEST_CASE_FIXTURE(Program, "a built program runs by itself") {
  CHECK(with("build", {"-o", "fill"}).ok());
  CHECK(base::run({.arguments = {root() / "fill", "2", "0"}}).out == "stride 2\n");
  CHECK(with("build", {"-o", "fill.cu"}).status == 2);
  CHECK(with("build", {"-o", "./my headers/threads.h"}).status == 2);
  CHECK(base::read_file(root() / "my headers/threads.h") == "#define THREADS 32\n");
}

TEST_CASE_FIXTURE(Checkout, "profile stays exact in a long loop") {
  base::write_file(root() / "long.cu", R"(
__global__ void scale(float* x) { for (int i = threadIdx.x; i < 320000; i += 32) x[i] *= 2; }
int main() {
  float* x;
  cudaMalloc(&x, 320000 * sizeof(float));
  cudaMemset(x, 0, 320000 * sizeof(float));
  scale<<<1, 32>>>(x);
  cudaFree(x);
})");
  const auto kernel =
      nlohmann::json::parse(workbook({"profile", "long.cu", "--json"}).out).at("kernels").at(0);
  CHECK(kernel["load_requests"] == 10000);
  CHECK(kernel["store_requests"] == 10000);
  CHECK(kernel["store_sectors"] == 40000);
}

TEST_CASE_FIXTURE(Program, "profile counts sectors, and draws a warp") {
  const auto kernel =
      nlohmann::json::parse(with("profile", {"--json", "--", "8", "0"}).out).at("kernels").at(0);
  CHECK(kernel["name"] == "fill");
  CHECK(kernel["store_requests"] == 1);
  CHECK(kernel["store_sectors"] == 32);
  CHECK(kernel["load_requests"] == 0);
  CHECK(kernel["load_sectors"] == 0);
  CHECK(kernel["bank_conflicts"] == 0);
  CHECK(kernel["lines"][0]["line"] == 4);

  CHECK(with("profile", {"--", "2", "0"}).out.contains("8 sectors where 4 would do"));
  CHECK(base::read_file(root() / ".workbook/pictures/warp-1.svg").contains("8 sectors"));
}

TEST_CASE_FIXTURE(Program, "the debugger stops on a kernel's first statement") {
  base::write_file(root() / "lines.cu", R"(__global__ void twice(int n) {
  n *= 2;
}
int main() { twice<<<1, 1>>>(21); })");
  const std::string stop = workbook({"run", "--debug", "lines.cu"}).out;
  CHECK(stop.contains("n=21"));
  CHECK(stop.contains("2\t  n *= 2;"));

  const std::string missed = with("run", {"--debug", "--", "1", "0"}).out;
  CHECK(missed.contains("all on one line"));
  CHECK_FALSE(missed.contains("cuemu"));
}
