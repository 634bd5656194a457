#include <fmt/format.h>

#include "tools/workbook/bench/tables.hpp"

namespace bench {
namespace {

using Cells = std::vector<std::string>;

// A spreadsheet would run text that starts like a formula.
std::string csv_text(std::string_view text) {
  std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field.find_first_of(",\"\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::string csv_number(std::optional<double> value) {
  return value ? fmt::format("{:.10g}", *value) : "";
}

std::string csv_line(const Cells& fields) {
  std::string line;
  for (const std::string& field : fields) line.append(field).append(",");
  line.back() = '\n';
  return line;
}

}  // namespace

std::string to_csv(const Results& results) {
  std::vector<Row> all_rows;
  for (const ExerciseResults& exercise : results.exercises) {
    for (const Sheet& sheet : exercise.sheets)
      all_rows.insert(all_rows.end(), sheet.rows.begin(), sheet.rows.end());
  }
  const Cells extra = column_names(all_rows);
  Cells headings{"card", "source", "exercise",       "table",  "input",  "size",
                 "x",    "role",   "label",          "ms",     "spread", "runs",
                 "rate", "unit",   "share_of_limit", "failure"};
  for (const std::string& name : extra) headings.push_back(csv_text(name));
  std::string text = csv_line(headings);
  for (const ExerciseResults& exercise : results.exercises) {
    for (const Sheet& sheet : exercise.sheets) {
      for (const Row& row : sheet.rows) {
        Cells fields{csv_text(results.card.name),
                     results.recorded ? "recorded" : "measured",
                     csv_text(exercise.name),
                     csv_text(sheet.name),
                     csv_text(sheet.input),
                     csv_text(row.size),
                     row.x ? csv_number(row.x) : csv_text(row.category),
                     std::string(name_of(row.role)),
                     csv_text(row.label),
                     csv_number(milliseconds_of(row)),
                     row.timing ? csv_number(row.timing->spread) : "",
                     row.timing ? csv_number(row.timing->runs) : "",
                     csv_number(rate_of(row)),
                     csv_text(row.work.unit),
                     csv_number(share_of_limit(row, sheet)),
                     csv_text(row.failure)};
        for (const std::string& name : extra) fields.push_back(csv_number(figure_of(row, name)));
        text += csv_line(fields);
      }
    }
  }
  return text;
}

}  // namespace bench
