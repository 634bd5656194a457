// What the current GPU is, and what it can do.
#pragma once

#include <cstddef>
#include <cstdio>
#include <string>

#include "common/check.hpp"

// One number about the current device. Quick enough to ask before every launch.
inline int device_attribute(cudaDeviceAttr attribute) {
  int device = 0;
  int value = 0;
  CUDA_CHECK(cudaGetDevice(&device));
  CUDA_CHECK(cudaDeviceGetAttribute(&value, attribute, device));
  return value;
}

inline int multiprocessor_count() {
  return device_attribute(cudaDevAttrMultiProcessorCount);
}

struct DeviceInfo {
  std::string name;
  int major, minor;  // the compute capability
  int multiprocessors;
  std::size_t memory_bytes;
  bool emulated;  // then a measured time says nothing about any GPU
};

// This can take a millisecond: keep it out of code that you time.
inline DeviceInfo device_info() {
  int device = 0;
  cudaDeviceProp card{};
  CUDA_CHECK(cudaGetDevice(&device));
  CUDA_CHECK(cudaGetDeviceProperties(&card, device));
  const std::string name = card.name;
  const bool emulated = name == "CUDA emulator";
  return {name, card.major, card.minor, card.multiProcessorCount, card.totalGlobalMem, emulated};
}

inline void print_device_info() {
  const DeviceInfo card = device_info();
  std::printf("%s: compute capability %d.%d, %d multiprocessors, %.1f GiB\n", card.name.c_str(),
              card.major, card.minor, card.multiprocessors, card.memory_bytes / 1073741824.0);
}
