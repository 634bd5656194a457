// Right and wrong rows, for testing the harness's CUDA side on the emulator.
#include "checks/support/bench/bench.cuh"

namespace {

using Input = bench::Uniform<double>;

constexpr std::size_t count = 1000;

struct IsInput {
  Input input;
  __host__ __device__ bool operator()(std::size_t i, double value) const {
    return value == input(i);
  }
};

__global__ void nothing() {}

template <typename Buffer>
void copies(bench::Table& table) {
  Buffer in(count), out(count);
  table.clock = bench::Clock::wall;
  table.prepare = [&](bench::Random random) {
    bench::fill(in, Input{random});
    bench::poison(out);
  };
  table.verify = [&](bench::Random random) {
    bench::expect_each(out, IsInput{{random}});
    table.column("sum", bench::sum(count, [] __device__(std::size_t i) { return i; }));
  };
  const auto copy = [&](std::size_t n) {
    CUDA_CHECK(cudaMemcpy(out.data(), in.data(), n * sizeof(double), cudaMemcpyDefault));
  };
  table.peer("all", [&] { copy(count); });
  table.peer("most", [&] { copy(count - 3); });
  table.peer("bad launch", [&] {
    copy(count);
    nothing<<<1, 2000>>>();
  });
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("device", copies<DeviceBuffer<double>>);
  suite.ladder("host", copies<bench::HostBuffer<double>>);
}
