// Times exercise 01, and finds the size from which the GPU beats the CPU.
#include <thrust/execution_policy.h>
#include <thrust/functional.h>
#include <thrust/transform.h>
#if __has_include(<cub/device/device_transform.cuh>)  // from CUDA 12.9
#include <cub/device/device_transform.cuh>
#define HAS_CUB_TRANSFORM
#endif

#include "checks/support/bench/bench.cuh"
#include "exercises/01_vector_square/square.hpp"

extern "C" void square_baseline(const double* in, double* out, std::size_t n);

namespace {

using bench::HostBuffer;
using bench::Random;
using bench::Table;
using Input = bench::Uniform<double>;

constexpr double element_bytes = 2 * sizeof(double);  // one read and one written
constexpr thrust::square<double> square;

// One multiplication rounds the same way everywhere, so the comparison is exact.
struct IsSquare {
  Input input;
  __host__ __device__ bool operator()(std::size_t i, double value) const {
    return value == input(i) * input(i);
  }
};

template <typename Buffer>
void set_task(Table& table, Buffer& in, Buffer& out) {
  table.work = bench::bytes(element_bytes * in.size());
  table.prepare = [&](Random random) {
    bench::fill(in, Input{random});
    bench::poison(out);
  };
  table.verify = [&](Random random) { bench::expect_each(out, IsSquare{{random}}); };
}

void square_on_cpu(const double* in, double* out, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) out[i] = square(in[i]);
}

void on_device(Table& table) {
  const std::size_t n = table.count(1 << 28, "doubles", {element_bytes});
  DeviceBuffer<double> input(n), output(n);
  set_task(table, input, output);
  const double* in = input.data();
  double* out = output.data();
  const int blocks = 32 * multiprocessor_count();

  table.baseline("one element a thread", [&] { BASELINE(square_baseline)(in, out, n); });
  table.step("square_simple", [&] { STEP(square_simple)(in, out, n); });
  table.step("square_strided", [&] { STEP(square_strided)(in, out, n, blocks, 256); });
  const auto fast = table.step("square_fast", [&] { STEP(square_fast)(in, out, n); });
  table.peer("thrust::transform",
             [&] { thrust::transform(thrust::device, in, in + n, out, square); });
#ifdef HAS_CUB_TRANSFORM
  table.peer("cub::DeviceTransform",
             [&] { CUDA_CHECK(cub::DeviceTransform::Transform(in, out, n, square)); });
#endif
  const auto copy = bench::copy_limit(table, input, output);
  table.target("square against a copy", fast, {copy}, 0.99);
}

void from_host(Table& table) {
  const std::size_t n = table.count(1 << 23, "doubles", {2 * element_bytes, element_bytes});
  HostBuffer<double> in(n), out(n);
  DeviceBuffer<double> staged(n);
  set_task(table, in, out);
  table.clock = bench::Clock::wall;

  table.step("square_from_host", [&] { STEP(square_from_host)(in.data(), out.data(), n); });
  table.peer("CPU loop, one core", [&] { square_on_cpu(in.data(), out.data(), n); });
  table.limit("the two pageable copies alone", [&] {
    CUDA_CHECK(cudaMemcpy(staged.data(), in.data(), in.bytes(), cudaMemcpyHostToDevice));
    CUDA_CHECK(cudaMemcpy(out.data(), staged.data(), out.bytes(), cudaMemcpyDeviceToHost));
  });
}

// The host's clock times both sides, so that the GPU pays for its launch and for the wait.
void crossover(Table& table) {
  for (std::size_t n = 1 << 10; n <= 1 << 28; n *= 4) {
    if (!table.fits({2 * element_bytes * n, element_bytes * n})) break;
    table.at(n);

    DeviceBuffer<double> in(n), out(n);
    set_task(table, in, out);
    table.clock = bench::Clock::wall;
    table.step("kernel, data on the device",
               [&] { STEP(square_simple)(in.data(), out.data(), n); });
    table.peer("Thrust, data on the device", [&] {
      thrust::transform(thrust::device, in.data(), in.data() + n, out.data(), square);
    });

    HostBuffer<double> host_in(n), host_out(n);
    set_task(table, host_in, host_out);
    table.step("kernel, with allocation and copies",
               [&] { STEP(square_from_host)(host_in.data(), host_out.data(), n); });
    table.clock = bench::Clock::cpu;
    table.peer("Thrust on the host", [&] {
      thrust::transform(thrust::host, host_in.data(), host_in.data() + n, host_out.data(), square);
    });
    table.peer("CPU loop, one core", [&] { square_on_cpu(host_in.data(), host_out.data(), n); });
  }
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("Squaring in device memory", on_device);
  suite.ladder("Squaring from host memory and back", from_host);
  suite.experiment("crossover",
                   {"Squaring a vector: CPU against GPU", "doubles", "ms", bench::Style::log_log},
                   crossover);
}
