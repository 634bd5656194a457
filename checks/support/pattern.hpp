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
  std::size_t width = 0;  // elements a row; 0 for 1D data
  std::size_t parts = 1;  // cells an element
  bool in_place = false;  // the cells held inputs before the call, and not poison

  bool wrong(const Cell& cell) const {
    return !cell.close() || (cell.untouched && !in_place && std::isinf(cell.tolerance));
  }
};

struct Pattern {
  std::string message;
  std::string detail;
  bool coverage = false;  // elements were left out, so the launch is the first suspect
};

// Empty if every cell is right.
std::optional<Pattern> find_pattern(const Comparison& comparison, const std::string& advice);

// "is 3, but should be 4".
std::string describe(const Cell& cell);

}  // namespace check
