// The usual first scan, which the benchmark measures the others against.
#include <cstddef>
#include <utility>

#include "common/check.hpp"

namespace {

__global__ void add_left(const unsigned* in, unsigned* out, std::size_t n, std::size_t distance) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i] + (i >= distance ? in[i - distance] : 0);
}

}  // namespace

// Doubling over the whole array, with a launch for each round. `spare` has n elements, and n > 1.
extern "C" void scan_baseline(const unsigned* in, unsigned* out, std::size_t n, unsigned* spare) {
  constexpr int threads = 256;
  // The two arrays take turns, and the last round must write `out`.
  for (std::size_t distance = 2; distance < n; distance *= 2) std::swap(out, spare);
  for (std::size_t distance = 1; distance < n; distance *= 2) {
    add_left<<<(n + threads - 1) / threads, threads>>>(in, out, n, distance);
    CUDA_CHECK(cudaGetLastError());
    in = out;
    std::swap(out, spare);
  }
}
