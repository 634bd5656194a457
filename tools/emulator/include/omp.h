// Many programs include this for its clock alone. The rest of OpenMP is not supported, and its
// pragmas are ignored, as they are by nvcc without -fopenmp.
#pragma once

#include <time.h>

static inline double omp_get_wtime(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + 1e-9 * now.tv_nsec;
}
