#include "tools/workbook/course/marks/roster.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/base/text.hpp"

namespace course {
namespace {

using workbook::CsvRow;
using Column = std::optional<std::size_t>;
constexpr std::size_t none = std::string::npos;
constexpr const char* digits = "0123456789";

std::string plain(std::string_view text) {
  return base::lower_case(base::trimmed(text));
}

// Spreadsheets drop the zeros in front of a number, and may add ".0".
std::string id_key(std::string_view id) {
  std::string key = plain(id);
  if (key.ends_with(".0") && key.find_first_not_of(digits) == key.size() - 2)
    key.resize(key.size() - 2);
  if (key.find_first_not_of(digits) == none)
    key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1));
  return key;
}

std::string value_at(const CsvRow& row, Column column) {
  return column && *column < row.size() ? std::string(base::trimmed(row[*column].value)) : "";
}

Column column_named(const CsvRow& header, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (std::size_t i = 0; i < header.size(); ++i) {
      if (plain(header[i].value) == name) return i;
    }
  }
  return std::nullopt;
}

// The 17 of "Participant 17", in any language; empty if the text has another form.
std::string participant_id(std::string_view text) {
  const std::size_t last = text.find_last_not_of(digits);
  if (last == none || text.find_first_of(digits) != last + 1) return "";
  return std::string(text.substr(last + 1));
}

// The last comma or dot is the decimal point.
std::optional<double> parse_number(std::string text) {
  const std::size_t point = text.find_last_of(",.");
  if (point != none) text[point] = '#';
  std::erase_if(text, [](char c) { return c == ',' || c == '.'; });
  std::ranges::replace(text, '#', '.');
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return text.empty() || *end != '\0' || !std::isfinite(value) ? std::nullopt
                                                               : std::optional(value);
}

struct Table {
  char separator = ',';
  CsvRow header;
  std::vector<CsvRow> rows;
  std::size_t id = 0;
  bool moodle = false;
};

bool is_blank(const CsvRow& row) {
  return std::ranges::all_of(row, [](const CsvCell& cell) { return plain(cell.value).empty(); });
}

// Moodle translates its headings. In another language, its header is told by its five columns or
// more, above a participant.
bool is_moodle_header(const std::vector<CsvRow>& rows, std::size_t at, Column id) {
  const CsvRow& header = rows[at];
  const auto participant = [&](const CsvRow& row) {
    return !participant_id(value_at(row, id)).empty();
  };
  if (column_named(header, {"identifier"}) && std::ranges::any_of(rows, participant)) return true;
  if (value_at(header, 4).empty() || column_named(header, {"student"})) return false;
  const std::string first = at + 1 < rows.size() ? value_at(rows[at + 1], id.value_or(0)) : "";
  // Below "ID", "Teilnehmer/in17" is a participant, but "s17" is a plain id.
  return !participant_id(first).empty() && (!id || first.find_first_of(" /") != none);
}

// The header is the first row that has an id's heading, or is Moodle's.
std::optional<Table> find_table(std::string_view text, char separator) {
  std::vector<CsvRow> rows = workbook::parse_csv(text, separator);
  std::erase_if(rows, is_blank);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Column id = column_named(rows[i], {"identifier", "id"});
    const bool moodle = is_moodle_header(rows, i, id);
    if (rows[i].size() > 1 && (id || moodle)) {
      return Table{separator, rows[i], {rows.begin() + i + 1, rows.end()}, id.value_or(0), moodle};
    }
  }
  return std::nullopt;
}

Table read_table(const std::string& text) {
  if (text.find('\0') != none) throw std::runtime_error("the roster must be saved as CSV in UTF-8");
  for (const char separator : {',', ';', '\t'}) {
    if (std::optional<Table> table = find_table(text, separator)) return *table;
  }
  throw std::runtime_error("the roster has no header with a column \"ID\" or \"Identifier\"");
}

// Canvas's are "Title (1234)".
bool is_assignment(const std::string& heading) {
  const std::size_t open = heading.find_last_not_of(digits, heading.size() - 2);
  return heading.ends_with(')') && open != none && open + 2 < heading.size() &&
         heading[open] == '(';
}

std::size_t mark_column(const CsvRow& header, const std::string& wanted) {
  std::vector<std::size_t> candidates;
  std::vector<std::string> headings;
  for (std::size_t i = 0; i < header.size(); ++i) {
    const std::string heading = plain(header[i].value);
    headings.push_back(value_at(header, i));
    const bool fits =
        wanted.empty() ? is_assignment(heading) || heading == "grade" || heading == "score" ||
                             heading == "mark"
                       : heading == plain(wanted) ||
                             (is_assignment(heading) && heading.starts_with(plain(wanted) + " ("));
    if (fits) candidates.push_back(i);
  }
  if (candidates.size() == 1) return candidates[0];
  throw std::runtime_error(
      fmt::format("say with --column which one of the roster's columns takes the marks:\n  {}",
                  fmt::join(headings, "\n  ")));
}

struct Columns {
  std::size_t marks = 0;
  Column name, login, number, maximum;
};

// Moodle's translated headings are told by their places.
Columns columns_of(const Table& table, const std::string& heading_of_marks) {
  const CsvRow& header = table.header;
  Columns columns{
      .marks = mark_column(header, heading_of_marks),
      .name = column_named(header, {"student", "name", "full name"}),
      .login = column_named(header, {"sis login id", "email address", "email", "login"}),
      .number = column_named(header, {"sis user id", "id number"}),
      .maximum = column_named(header, {"maximum grade"})};
  if (table.moodle && !columns.name) columns.name = table.id + 1;
  if (table.moodle && !column_named(header, {"grade"})) columns.maximum = columns.marks + 1;
  return columns;
}

void require_within_header(const CsvRow& row, const CsvRow& header) {
  if (row.size() <= header.size() || is_blank({row.begin() + std::ssize(header), row.end()}))
    return;
  throw std::runtime_error(fmt::format(
      "the roster's row \"{}\" has more cells than its header; does a name need quotes?",
      value_at(row, 0)));
}

}  // namespace

Roster::Roster(std::string text, const std::string& column) : text_(std::move(text)) {
  const Table table = read_table(text_);
  separator_ = table.separator;
  decimal_comma_ = separator_ == ';';
  const auto [marks, name, login, number, maximum] = columns_of(table, column);

  std::string possible;
  for (const CsvRow& row : table.rows) {
    const std::string cell = value_at(row, table.id);
    // Canvas's row "Points Possible" stands above the students, in the teacher's language.
    const bool above =
        cell.empty() && members_.empty() && is_assignment(value_at(table.header, marks));
    if (plain(value_at(row, name)) == "points possible" ||
        (above && parse_number(value_at(row, marks)))) {
      possible = value_at(row, marks);
    }
    const std::string id = table.moodle ? participant_id(cell) : cell;
    if (id.empty() || cell == value_at(table.header, table.id)) continue;
    if (by_id_.contains(id_key(id))) {
      throw std::runtime_error(fmt::format("the roster has the id {} twice", id));
    }
    require_within_header(row, table.header);
    if (maximum) possible = value_at(row, maximum);
    if ((maximum || !possible.empty()) && !parse_number(possible)) {
      throw std::runtime_error(
          fmt::format("the roster's maximum for {} is \"{}\", not a number", id, possible));
    }
    if (const std::size_t point = possible.find_last_of(",."); point != none) {
      decimal_comma_ = possible[point] == ',';
    }
    by_id_.emplace(id_key(id), members_.size());
    for (const Column alias : {name, login, number}) {
      if (!value_at(row, alias).empty())
        by_alias_.emplace(id_key(value_at(row, alias)), members_.size());
    }
    const bool reaches = marks < row.size();
    members_.push_back({.id = id,
                        .name = value_at(row, name),
                        .mark = reaches ? row[marks] : CsvCell{"", row.back().end, row.back().end},
                        .cells_short = reaches ? 0 : marks + 1 - row.size(),
                        .possible = parse_number(possible)});
  }
  if (members_.empty()) throw std::runtime_error("the roster lists no student");
}

const Roster::Member* Roster::find(const Owner& owner) const {
  const std::string key = id_key(owner.id);
  if (const auto found = by_id_.find(key); found != by_id_.end()) return &members_[found->second];
  if (owner.system != Owner::System::none) return nullptr;
  const auto [first, last] = by_alias_.equal_range(key);
  const bool unique = first != last && first->second == std::prev(last)->second;
  return unique ? &members_[first->second] : nullptr;
}

std::string Roster::filled(const std::map<const Member*, double>& scores, double out_of) const {
  std::string text;
  std::size_t copied = 0;
  for (const auto& [member, score] : scores) {  // in the order of the rows
    if (plain(member->mark.value) == "ex") continue;
    const bool scaled = member->possible.value_or(0) > 0 && out_of > 0;
    std::string mark = number_text(scaled ? score * member->possible.value_or(0) / out_of : score);
    if (decimal_comma_) std::ranges::replace(mark, '.', ',');
    text.append(text_, copied, member->mark.begin - copied);
    text.append(member->cells_short, separator_).append(workbook::csv_cell(mark, separator_));
    copied = member->mark.end;
  }
  return text + text_.substr(copied);
}

std::string number_text(double value) {
  return fmt::format("{:.10g}", std::round(value * 100) / 100);
}

}  // namespace course
