// Sums up many results in one number, so that a short record pins down every bit of them.
#pragma once

#include <cstdio>
#include <cstring>
#include <type_traits>

class Digest {
 public:
  template <typename... Values>
  __host__ __device__ void add(Values... values) {
    (add_one(values), ...);
  }

  __host__ __device__ unsigned value() const { return state_ >> 32; }

 private:
  template <typename T>
  __host__ __device__ void add_one(T value) {
    unsigned long long bits = 0;
    memcpy(&bits, &value, sizeof value);
    // NaN has many encodings.
    if constexpr (std::is_floating_point_v<T>) bits = value == value ? bits : 1;
    state_ = (state_ ^ state_ >> 29 ^ bits) * 0x9e3779b97f4a7c15 + 1;
  }

  unsigned long long state_ = 0;
};
