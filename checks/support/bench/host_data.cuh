// Makes and verifies arrays in host memory, on all cores. The functions given are plain lambdas, or
// `__host__ __device__` ones that serve a DeviceBuffer too.
#pragma once

#include <algorithm>
#include <cstring>
#include <future>
#include <thread>

#include "checks/support/bench/device_data.cuh"

namespace bench {

enum class HostMemory { pageable, pinned };

// Unlike std::vector it leaves its pages untouched, so it costs nothing when its rows are skipped.
template <typename T>
class HostBuffer {
 public:
  explicit HostBuffer(std::size_t size, HostMemory memory = HostMemory::pageable)
      : size_(size), memory_(memory) {
    if (memory == HostMemory::pinned) {
      CUDA_CHECK(cudaMallocHost(&data_, bytes()));
    } else {
      data_ = new T[size];
    }
  }

  HostBuffer(const HostBuffer&) = delete;
  HostBuffer& operator=(const HostBuffer&) = delete;

  ~HostBuffer() {
    if (memory_ == HostMemory::pinned) {
      cudaFreeHost(data_);
    } else {
      delete[] data_;
    }
  }

  T* data() { return data_; }
  const T* data() const { return data_; }
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return size_ * sizeof(T); }

 private:
  T* data_ = nullptr;
  std::size_t size_;
  HostMemory memory_;
};

// The sum of term(i) for each i below `count`. A small job stays on this core and in its cache.
template <typename Term>
double sum_on_host(std::size_t count, Term term) {
  constexpr std::size_t least_share = 1 << 20;
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  const std::size_t share = std::max(least_share, count / cores + 1);
  const auto add_share = [&](std::size_t first) {
    const std::size_t last = std::min(count, first + share);
    double total = 0;
    for (std::size_t i = first; i < last; ++i) total += term(i);
    return total;
  };
  std::vector<std::future<double>> others;
  for (std::size_t first = share; first < count; first += share) {
    others.push_back(std::async(std::launch::async, add_share, first));
  }
  double total = add_share(0);
  for (std::future<double>& other : others) total += other.get();
  return total;
}

template <typename T, typename Make>
void fill(HostBuffer<T>& buffer, Make make) {
  sum_on_host(buffer.size(), [&make, values = buffer.data()](std::size_t i) {
    values[i] = make(i);
    return 0;
  });
}

template <typename T>
void poison(HostBuffer<T>& buffer) {
  T all_bits;
  std::memset(&all_bits, 0xff, sizeof all_bits);
  bench::fill(buffer, [all_bits](std::size_t) { return all_bits; });
}

template <typename T, typename IsRight>
void expect_each(const HostBuffer<T>& buffer, IsRight is_right) {
  const auto mistake = [&](std::size_t i) { return is_right(i, buffer.data()[i]) ? 0 : 1; };
  detail::require_no_mistakes(sum_on_host(buffer.size(), mistake), buffer.size());
}

}  // namespace bench
