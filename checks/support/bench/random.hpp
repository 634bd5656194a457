// Random numbers without state: element i follows from the seed and i alone. So any thread can make
// any input, and an output can be verified even if the code under test overwrote its input.
#pragma once

#include <cstdint>

#if defined(__CUDACC__) || defined(__CUDA__)
#define BENCH_ANYWHERE __host__ __device__
#else
#define BENCH_ANYWHERE
#endif

namespace bench {

struct Random {
  std::uint64_t seed;

  // Output i of the SplitMix64 generator.
  BENCH_ANYWHERE std::uint64_t bits(std::uint64_t i) const {
    std::uint64_t mixed = seed + (i + 1) * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  BENCH_ANYWHERE double uniform(std::uint64_t i, double low = -1, double high = 1) const {
    return low + (high - low) * 0x1p-53 * static_cast<double>(bits(i) >> 11);
  }

  // Unrelated numbers, for a second array.
  BENCH_ANYWHERE Random other(std::uint64_t which = 0) const { return {bits(~which - 1)}; }
};

// An input for `fill`: element i lies between -1 and 1.
template <typename T>
struct Uniform {
  Random random;
  BENCH_ANYWHERE T operator()(std::uint64_t i) const { return random.uniform(i); }
};

}  // namespace bench
