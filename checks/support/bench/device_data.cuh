// Makes and verifies arrays on the device. The functions given are `__device__` lambdas.
#pragma once

#include <array>
#include <numeric>
#include <string>

#include "checks/support/bench/table.hpp"
#include "common/device_buffer.hpp"

namespace bench {
namespace detail {

constexpr unsigned block_size = 256;

// Enough to fill any card; the kernels stride over the rest.
inline unsigned blocks_for(std::size_t count) {
  constexpr std::size_t most = 4096;
  return count / block_size < most ? count / block_size + 1 : most;
}

// Leaves one total for each place in a block.
template <typename Term>
__global__ void add_terms(std::size_t count, Term term, double* totals) {
  const std::size_t stride = gridDim.x * blockDim.x;
  double own = 0;
  for (std::size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += stride) {
    own += term(i);
  }
  if (own != 0) atomicAdd(&totals[threadIdx.x], own);
}

template <typename Action>
__global__ void apply(std::size_t count, Action action) {
  const std::size_t stride = gridDim.x * blockDim.x;
  for (std::size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += stride) action(i);
}

template <typename T, typename Make>
struct Store {
  T* values;
  Make make;
  __device__ void operator()(std::size_t i) const { values[i] = make(i); }
};

template <typename T, typename IsRight>
struct Mistake {
  const T* values;
  IsRight is_right;
  __device__ double operator()(std::size_t i) const { return is_right(i, values[i]) ? 0 : 1; }
};

inline void require_no_mistakes(double mistakes, std::size_t count) {
  require(mistakes == 0, std::to_string(static_cast<std::size_t>(mistakes)) + " of " +
                             std::to_string(count) + " elements are wrong");
}

// Allocated once, as a whole page. A small allocation would keep a page open for other small ones,
// and so hide what cudaMalloc costs the code that is timed.
inline double* device_totals() {
  constexpr std::size_t page_bytes = 2 << 20;
  static double* totals = nullptr;
  if (totals == nullptr) CUDA_CHECK(cudaMalloc(&totals, page_bytes));
  return totals;
}

}  // namespace detail

// Calls action(i) for each i below `count`.
template <typename Action>
void for_each(std::size_t count, Action action) {
  detail::apply<<<detail::blocks_for(count), detail::block_size>>>(count, action);
  CUDA_CHECK(cudaGetLastError());
}

// The sum of term(i) for each i below `count`, in double precision.
template <typename Term>
double sum(std::size_t count, Term term) {
  double* const totals = detail::device_totals();
  std::array<double, detail::block_size> parts{};
  CUDA_CHECK(cudaMemset(totals, 0, sizeof parts));
  detail::add_terms<<<detail::blocks_for(count), detail::block_size>>>(count, term, totals);
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpy(parts.data(), totals, sizeof parts, cudaMemcpyDeviceToHost));
  return std::accumulate(parts.begin(), parts.end(), 0.0);
}

// Sets element i to make(i).
template <typename T, typename Make>
void fill(DeviceBuffer<T>& buffer, Make make) {
  bench::for_each(buffer.size(), detail::Store<T, Make>{buffer.data(), make});
}

// Sets every bit, which makes NaN of floating-point elements.
template <typename T>
void poison(DeviceBuffer<T>& buffer) {
  CUDA_CHECK(cudaMemset(buffer.data(), 0xff, buffer.bytes()));
}

// Requires is_right(i, element i) of every element. Compare with == or <=, so that NaN fails.
template <typename T, typename IsRight>
void expect_each(const DeviceBuffer<T>& buffer, IsRight is_right) {
  const detail::Mistake<T, IsRight> mistake{buffer.data(), is_right};
  detail::require_no_mistakes(bench::sum(buffer.size(), mistake), buffer.size());
}

// The limit of code that reads and writes each byte once.
template <typename T>
RowName copy_limit(const Table& table, const DeviceBuffer<T>& from, DeviceBuffer<T>& to) {
  return table.limit("device-to-device copy", bytes(2.0 * from.bytes()), [&] {
    CUDA_CHECK(cudaMemcpyAsync(to.data(), from.data(), from.bytes(), cudaMemcpyDeviceToDevice));
  });
}

}  // namespace bench
