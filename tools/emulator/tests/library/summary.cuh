// Mean and variance in one pass, as a reduction over structs.
#pragma once

// Padding follows `count`.
struct Summary {
  int count;
  double mean, squares;
};
struct Summarise {
  __host__ __device__ Summary operator()(double x) const { return {1, offset + x, 0}; }
  double offset;
};
struct Merge {
  __host__ __device__ Summary operator()(Summary a, Summary b) const {
    const int count = a.count + b.count;
    const double gap = b.mean - a.mean, share = count == 0 ? 0 : 1.0 * b.count / count;
    return {count, a.mean + share * gap, a.squares + b.squares + a.count * share * gap * gap};
  }
};
