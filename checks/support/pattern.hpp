// Describes a wrong output by the pattern of its wrong elements, which usually shows the cause.
#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

namespace check {

struct Cell {
  double actual = 0, expected = 0, tolerance = 0;
  bool untouched = false;  // its bytes are as they were before the call

  bool close() const { return actual == expected || std::abs(actual - expected) <= tolerance; }
};

struct Comparison {
  std::string name;
  std::vector<Cell> cells;
  std::size_t width = 0;                // elements a row; 0 for 1D data
  std::vector<std::string> part_names;  // of an element's cells, if it has several
  bool in_place = false;                // the cells held inputs before the call, and not poison

  std::size_t parts() const { return part_names.empty() ? 1 : part_names.size(); }
};

struct Pattern {
  std::string message;
  std::string detail;
  bool coverage = false;  // elements were left out, so the launch is the first suspect
};

// Empty if every cell is right.
std::optional<Pattern> find_pattern(const Comparison& comparison, const std::string& advice);

// "is 3, but should be 4", or "is 3, but should be from 4 to 6".
std::string describe(const Cell& cell);

}  // namespace check
