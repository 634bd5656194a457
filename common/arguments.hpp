// Reads a number from a demo's command line.
#pragma once

#include <cstdio>
#include <cstdlib>

// Argument i as a number from `low` to `high`, or `otherwise` if there is no such argument.
inline double argument(int argc, char** argv, int i, double otherwise, double low, double high) {
  if (i >= argc) return otherwise;
  char* end = nullptr;
  const double value = std::strtod(argv[i], &end);
  if (end != argv[i] && *end == '\0' && value >= low && value <= high) return value;
  std::fprintf(stderr, "'%s' is not a number from %.15g to %.15g\n", argv[i], low, high);
  std::exit(EXIT_FAILURE);
}
