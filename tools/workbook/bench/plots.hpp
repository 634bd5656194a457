// Results as pictures, drawn by gnuplot.
#pragma once

#include <string>

#include "tools/base/files.hpp"
#include "tools/workbook/bench/results.hpp"

namespace bench {

// Experiments have one, and so do ladders with a target.
bool has_plot(const Sheet& sheet);

// "01_vector_square-crossover.png"
std::string plot_name(const ExerciseResults& exercise, const Sheet& sheet);

// A script, with its data, that prints a PNG of a sheet that has a plot.
std::string gnuplot_script(const Sheet& sheet, const std::string& card);

// Throws std::runtime_error when gnuplot is missing or fails.
void draw(const Sheet& sheet, const std::string& card, const base::Path& picture);

}  // namespace bench
