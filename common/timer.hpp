// Times the GPU work of a scope:
//
//   {
//     ScopedTimer timer("square");
//     square<<<blocks, threads>>>(in, out, n);
//   }  // prints "square: 1.470 ms"
//
// A launch returns before its kernel has run, so a host clock would time the launch alone. Events
// wait in the same queue as the kernels, and the GPU stamps each with the time as it passes.
#pragma once

#include <cstdio>

#include "common/check.hpp"
#include "common/device_info.hpp"

class ScopedTimer {
 public:
  // Without a label it prints nothing, and you ask it for the time.
  explicit ScopedTimer(const char* label = nullptr) : label_(label) {
    CUDA_CHECK(cudaEventCreate(&start_));
    CUDA_CHECK(cudaEventCreate(&stop_));
    CUDA_CHECK(cudaEventRecord(start_));
  }

  ScopedTimer(const ScopedTimer&) = delete;
  ScopedTimer& operator=(const ScopedTimer&) = delete;

  ~ScopedTimer() {
    if (label_ != nullptr) print(milliseconds());
    CUDA_CHECK(cudaEventDestroy(start_));
    CUDA_CHECK(cudaEventDestroy(stop_));
  }

  // Waits for the work queued so far, and returns the time since the timer was made.
  float milliseconds() const {
    float elapsed = 0;
    CUDA_CHECK(cudaEventRecord(stop_));
    CUDA_CHECK(cudaEventSynchronize(stop_));
    CUDA_CHECK(cudaEventElapsedTime(&elapsed, start_, stop_));
    return elapsed;
  }

 private:
  void print(float elapsed) const {
    if (device_info().emulated) {
      std::printf("%s: done (timing needs a GPU)\n", label_);
    } else {
      std::printf("%s: %.3f ms\n", label_, elapsed);
    }
  }

  const char* label_;
  cudaEvent_t start_ = nullptr;
  cudaEvent_t stop_ = nullptr;
};
