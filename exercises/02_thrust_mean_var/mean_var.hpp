// What exercise 02 must do. Every pointer is a device pointer, and n may be any size, even 0.
#pragma once

#include <cstddef>

// Of no values at all, both are 0.
struct Statistics {
  double mean;
  double variance;  // of the population: the sum of (x[i] - mean)², divided by n
};

extern "C" {

// Step 1. Sets out[i] to the square of in[i], with Thrust.
void square(const double* in, double* out, std::size_t n);

// Step 2. Finds the mean with Thrust, and then the variance from the distances to that mean.
Statistics two_pass_statistics(const double* x, std::size_t n);

// Step 3. Writes to `indices`, in rising order, each i for which x[i] is more than one standard
// deviation above the mean, and returns how many there are. `statistics` holds the mean and the
// variance to use. `indices` has room for n elements.
std::size_t find_high_values(const double* x, std::size_t n, Statistics statistics,
                             std::size_t* indices);

// Step 4. Gives the result of step 2, but reads x only once. It stays accurate when the mean is
// far larger than the spread, when all values are equal, and when the first is an outlier.
Statistics one_pass_statistics(const double* x, std::size_t n);
}
