// What the benchmark's CUDA programs share. Each takes its size as an argument, prints the time of
// its work and its peak memory, and fails if the result is wrong.
#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <cuda_runtime.h>

inline int size_from(char** arguments) {
  return static_cast<int>(std::strtol(arguments[1], nullptr, 10));
}

template <typename T>
void fill_with(T* device, int count, T value) {
  constexpr int chunk = 4096;
  T values[chunk];
  std::fill_n(values, chunk, value);
  for (int first = 0; first < count; first += chunk) {
    cudaMemcpy(device + first, values, std::min(chunk, count - first) * sizeof(T),
               cudaMemcpyHostToDevice);
  }
}

inline rusage usage_when_idle() {
  cudaDeviceSynchronize();
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage;
}

inline double processor_seconds(const rusage& usage) {
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
         1e-6 * (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

// Prints processor seconds, which other programs on the machine disturb little, and KiB.
template <typename Work>
void time_on_device(Work work) {
  const rusage before = usage_when_idle();
  work();
  const rusage after = usage_when_idle();
  printf("%f %ld\n", processor_seconds(after) - processor_seconds(before), after.ru_maxrss);
}
