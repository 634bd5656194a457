// Results as pictures, drawn by gnuplot.
#pragma once

#include <string>

#include "tools/base/files.hpp"
#include "tools/workbook/bench/results.hpp"

namespace bench {

// A script, with its data, that prints a PNG of a sheet that has a plot.
std::string gnuplot_script(const Sheet& sheet, const std::string& card);

// Throws std::runtime_error when gnuplot is missing or fails.
void draw(const Sheet& sheet, const std::string& card, const base::Path& picture);

}  // namespace bench
