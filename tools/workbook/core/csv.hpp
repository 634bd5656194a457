// CSV as spreadsheets save it. Cells keep their place in the text, so that one can be replaced and
// every other byte left as it was.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace workbook {

struct CsvCell {
  std::string value;
  std::size_t begin = 0, end = 0;  // in the text, with any quotes
};

using CsvRow = std::vector<CsvCell>;

std::vector<CsvRow> parse_csv(std::string_view text, char separator);

// Quoted if it must be.
std::string csv_cell(std::string_view value, char separator = ',');

// For text from outside, in a file with commas: a spreadsheet will not take it for a formula.
std::string csv_text(std::string_view value);

}  // namespace workbook
