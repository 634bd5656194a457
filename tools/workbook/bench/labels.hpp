// The words and numbers that tables and plots share.
#pragma once

#include <optional>
#include <string>

#include "tools/workbook/bench/results.hpp"

namespace bench {

// Three significant digits or more, without an exponent unless it is tiny. "-" for none.
std::string number(std::optional<double> value);

// "Squaring in device memory, 2^28 doubles", or an experiment's title.
std::string title_of(const Sheet& sheet);

// What an experiment's plot shows upwards: "time (ms)", "GB/s", or a column's name.
std::string y_label_of(const Sheet& sheet);

// Where a row of an experiment lies on the x axis.
std::string place_of(const Row& row, const Sheet& sheet);

// Lower case, with hyphens for all but letters, digits and underscores.
std::string slug(std::string_view text);

}  // namespace bench
