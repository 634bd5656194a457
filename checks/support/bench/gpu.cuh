// Times one run on the current card.
#pragma once

#include <chrono>

#include "checks/support/bench/device_data.cuh"
#include "common/device_info.hpp"

namespace bench {
namespace detail {

// Reads zeros, and writes only what the compiler must not know it never will.
struct ReadAll {
  uint4* zeros;
  __device__ void operator()(std::size_t i) const {
    const uint4 value = zeros[i];
    if ((value.x | value.y | value.z | value.w) != 0) zeros[i].x = 0;
  }
};

}  // namespace detail

class Gpu final : public Device {
 public:
  // Never destroyed: the process ends without a CUDA call, which could only fail after a fault.
  static Device& instance() {
    static Gpu* const gpu = new Gpu;
    return *gpu;
  }

  CardInfo card() override {
    const DeviceInfo info = device_info();
    int runtime = 0;
    int driver = 0;
    CUDA_CHECK(cudaRuntimeGetVersion(&runtime));
    CUDA_CHECK(cudaDriverGetVersion(&driver));
    return {info.name,
            dotted(info.major, info.minor),
            info.multiprocessors,
            info.memory_bytes,
            cache_bytes(),
            dotted(runtime / 1000, runtime % 1000 / 10),
            dotted(driver / 1000, driver % 1000 / 10)};
  }

  std::size_t free_bytes() override {
    std::size_t free = 0;
    std::size_t total = 0;
    CUDA_CHECK(cudaMemGetInfo(&free, &total));
    return free;
  }

  double milliseconds(Clock clock, const std::function<void()>& run) override {
    CUDA_CHECK(cudaDeviceSynchronize());
    if (clock == Clock::events) return between_events(run);
    return on_host([&] {
      run();
      if (clock == Clock::wall) finish();
    });
  }

 private:
  Gpu() : sweep_(2 * cache_bytes() / sizeof(uint4) + 1) {
    sweep_.set_to_zero();
    CUDA_CHECK(cudaEventCreate(&start_));
    CUDA_CHECK(cudaEventCreate(&stop_));
  }

  static std::size_t cache_bytes() { return device_attribute(cudaDevAttrL2CacheSize); }

  static std::string dotted(int major, int minor) {
    return std::to_string(major) + "." + std::to_string(minor);
  }

  static void require_success(cudaError_t status) {
    if (status != cudaSuccess) throw Wrong(cudaGetErrorString(status));
  }

  static void finish() {
    require_success(cudaGetLastError());
    require_success(cudaDeviceSynchronize());
  }

  template <typename Code>
  static double on_host(const Code& code) {
    const auto started = std::chrono::steady_clock::now();
    code();
    const auto elapsed = std::chrono::steady_clock::now() - started;
    return std::chrono::duration<double, std::milli>(elapsed).count();
  }

  double between_events(const std::function<void()>& run) {
    // This empties the cache of the inputs, and keeps the GPU busy while the host launches.
    bench::for_each(sweep_.size(), detail::ReadAll{sweep_.data()});
    CUDA_CHECK(cudaEventRecord(start_));
    run();
    require_success(cudaEventRecord(stop_));
    require_success(cudaEventSynchronize(stop_));
    // The events do not wait for non-blocking streams. Waiting for an idle card takes microseconds,
    // so a longer wait is work that they missed.
    constexpr double idle_wait = 0.05;
    const double late = on_host(finish);
    float elapsed = 0;
    CUDA_CHECK(cudaEventElapsedTime(&elapsed, start_, stop_));
    return late > idle_wait ? elapsed + late : elapsed;
  }

  DeviceBuffer<uint4> sweep_;
  cudaEvent_t start_ = nullptr;
  cudaEvent_t stop_ = nullptr;
};

}  // namespace bench
