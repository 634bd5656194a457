// An array in device memory that frees itself, as std::vector does on the host.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "common/check.hpp"

template <typename T>
class DeviceBuffer {
 public:
  // The elements are not set: cudaMalloc hands out whatever the memory held before.
  explicit DeviceBuffer(std::size_t size) : size_(size) { CUDA_CHECK(cudaMalloc(&data_, bytes())); }

  explicit DeviceBuffer(const std::vector<T>& host) : DeviceBuffer(host.size()) {
    CUDA_CHECK(cudaMemcpy(data_, host.data(), bytes(), cudaMemcpyHostToDevice));
  }

  // It can be moved but not copied, so that the memory always has one owner.
  DeviceBuffer(DeviceBuffer&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}

  DeviceBuffer& operator=(DeviceBuffer&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }

  // Not checked: a static buffer may outlive the CUDA runtime, which has freed it by then.
  ~DeviceBuffer() { cudaFree(data_); }

  // A device pointer: give it to kernels and CUDA calls, and never read through it on the host.
  T* data() { return data_; }
  const T* data() const { return data_; }

  std::size_t size() const { return size_; }
  std::size_t bytes() const { return size_ * sizeof(T); }

  void set_to_zero() { CUDA_CHECK(cudaMemset(data_, 0, bytes())); }

  // Waits for the kernels launched before it.
  std::vector<T> to_host() const {
    std::vector<T> host(size_);
    CUDA_CHECK(cudaMemcpy(host.data(), data_, bytes(), cudaMemcpyDeviceToHost));
    return host;
  }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
};
