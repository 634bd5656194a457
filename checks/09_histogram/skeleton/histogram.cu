// Exercise 09: histogram. The lesson is README.md, and histogram.hpp says what each function must
// do. Check your work with ./workbook check 9
#include "histogram.hpp"

#include <algorithm>

#include "common/check.hpp"
#include "common/device_info.hpp"

void histogram_global(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  // TODO (step 1): clear the bins, and launch a kernel that adds 1 to the bin of each byte.
}

void histogram_private(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  // TODO (step 2): let each block count in bins of its own, in shared memory, and add them to the
  // real ones at the end.
}

void histogram_wide(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  // TODO (step 3): as step 2, but load 16 bytes at a time. Count the head and the tail one by one.
}

void histogram_fast(const std::uint8_t* bytes, std::size_t n, Count* bins) {
  // TODO (step 4): as step 3, but give each lane of a warp a column of counters in its own bank.
}
