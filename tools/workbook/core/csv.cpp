#include "tools/workbook/core/csv.hpp"

#include "tools/base/text.hpp"

namespace workbook {
namespace {

CsvCell read_cell(std::string_view text, std::size_t& at, char separator) {
  CsvCell cell{.begin = at};
  bool quoted = at < text.size() && text[at] == '"';
  for (at += quoted; at < text.size(); ++at) {
    const char c = text[at];
    if (!quoted && (c == separator || c == '\n' || c == '\r')) break;
    if (quoted && c == '"') {
      quoted = text.substr(at, 2) == "\"\"";  // a doubled quote stands for one
      if (!quoted) continue;
      ++at;
    }
    cell.value += c;
  }
  cell.end = at;
  return cell;
}

}  // namespace

std::vector<CsvRow> parse_csv(std::string_view text, char separator) {
  std::vector<CsvRow> rows;
  for (std::size_t at = text.size() - base::without_bom(text).size(); at < text.size();) {
    CsvRow& row = rows.emplace_back(CsvRow{read_cell(text, at, separator)});
    while (at < text.size() && text[at] == separator)
      row.push_back(read_cell(text, ++at, separator));
    at += text.substr(at, 2) == "\r\n" ? 2 : 1;
  }
  return rows;
}

std::string csv_cell(std::string_view value, char separator) {
  if (value.find_first_of(std::string{separator, '"', '\n', '\r'}) == std::string_view::npos) {
    return std::string(value);
  }
  std::string quoted = "\"";
  for (const char c : value) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string csv_text(std::string_view value) {
  const std::string_view start = base::trimmed(value).substr(0, 1);
  const bool formula = start == "=" || start == "+" || start == "-" || start == "@";
  const std::string text = (formula ? "'" : "") + base::printable(value);
  // Some spreadsheets also split at semicolons and tabs.
  const std::size_t other = text.find_first_of(";\t");
  return csv_cell(text, !text.contains(',') && other != std::string::npos ? text[other] : ',');
}

}  // namespace workbook
