// Results as tables: for a terminal, in Markdown and as CSV.
#pragma once

#include <string>

#include "tools/workbook/bench/results.hpp"

namespace bench {

std::string to_text(const Results& results);

// It links to plots in `plot_folder`.
std::string to_markdown(const Results& results, const std::string& plot_folder);

// A line for each row. Extra columns come last.
std::string to_csv(const Results& results);

}  // namespace bench
