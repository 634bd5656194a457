// Pictures of a wrong 2D output.
#pragma once

#include "checks/support/pattern.hpp"

namespace check {

// Writes STEM-expected.png, STEM-actual.png and STEM-difference.png, and returns their paths. The
// first two share one scale. In the third, red is too high, blue too low and yellow never written.
std::vector<std::string> write_pictures(const Comparison& comparison, const std::string& stem);

}  // namespace check
