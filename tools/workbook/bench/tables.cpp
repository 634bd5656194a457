#include "tools/workbook/bench/tables.hpp"

#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/base/text.hpp"
#include "tools/workbook/bench/labels.hpp"
#include "tools/workbook/bench/plots.hpp"
#include "tools/workbook/bench/sampling.hpp"
#include "tools/workbook/core/csv.hpp"

namespace bench {
namespace {

using workbook::csv_text;
using Cells = std::vector<std::string>;

struct Grid {
  std::string title;
  std::size_t text_columns = 1;  // these come first, and the rest are numbers
  std::vector<Cells> lines;      // the first holds the headings
  std::vector<std::string> notes;
};

std::string fixed(std::optional<double> value, double factor, int decimals, const char* suffix) {
  return value ? fmt::format("{:.{}f}{}", *value * factor, decimals, suffix) : "-";
}

std::string whose(Role role) {
  return std::string(role == Role::student ? "yours" : name_of(role));
}

std::string one_line(std::string_view text) {
  std::string line = base::printable(text);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

bool is_shown(const Sheet& sheet) {
  return sheet.kind != SheetKind::variant && !sheet.is_blank();
}

void add_failures(const Sheet& sheet, Grid& grid) {
  const std::string input = sheet.input.empty() ? "" : ", " + sheet.input;
  if (!sheet.failure.empty()) {
    grid.notes.push_back(fmt::format("Not finished{}: {}", input, one_line(sheet.failure)));
  }
  for (const Row& row : sheet.rows) {
    if (row.timing) continue;
    grid.notes.push_back(fmt::format("No time for {} ({}{}): {}", row.label, whose(row.role), input,
                                     one_line(row.failure)));
  }
}

// A line for each row.
Grid long_grid(const Sheet& sheet) {
  const bool is_ladder = sheet.kind == SheetKind::ladder;
  const Cells units = distinct(sheet.rows, [](const Row& row) { return row.work.unit; });
  const bool has_rate = units != Cells{""};
  const bool has_limit = std::ranges::any_of(
      sheet.rows, [&](const Row& row) { return share_of_limit(row, sheet).has_value(); });
  const Cells extra = column_names(sheet.rows);

  Cells headings{is_ladder ? "" : sheet.plot.x_label, "", "ms", "spread"};
  if (has_rate) headings.push_back(units.size() == 1 ? units[0] : "rate");
  if (has_limit) headings.emplace_back("of limit");
  headings.insert(headings.end(), extra.begin(), extra.end());
  Grid grid{title_of(sheet), 2, {headings}};
  for (const Row& row : sheet.rows) {
    const bool has_spread = row.timing && row.timing->runs > 1;
    Cells cells{is_ladder ? whose(row.role) : place_of(row, sheet), row.label,
                number(milliseconds_of(row)),
                has_spread ? fixed(row.timing->spread, 100, 1, "%") : "-"};
    if (has_rate)
      cells.push_back(number(rate_of(row)) + (units.size() == 1 ? "" : " " + row.work.unit));
    if (has_limit) cells.push_back(fixed(share_of_limit(row, sheet), 100, 1, "%"));
    for (const std::string& name : extra) cells.push_back(number(figure_of(row, name)));
    grid.lines.push_back(cells);
  }
  return grid;
}

// A line for each place on the x axis, and a column for each series.
Grid wide_grid(const Sheet& sheet, const Cells& series) {
  Grid grid{title_of(sheet) + ": " + y_label_of(sheet), 1, {series}};
  grid.lines[0].insert(grid.lines[0].begin(), sheet.plot.x_label);
  for (const std::string& place :
       distinct(sheet.rows, [&](const Row& row) { return place_of(row, sheet); })) {
    Cells cells(1 + series.size(), "-");
    cells[0] = place;
    for (const Row& row : sheet.rows) {
      if (place_of(row, sheet) != place) continue;
      cells[1 + (std::ranges::find(series, row.label) - series.begin())] =
          number(figure_of(row, sheet.plot.y));
    }
    grid.lines.push_back(cells);
  }
  return grid;
}

Grid grid_of(const Sheet& sheet) {
  const Cells series = distinct(sheet.rows, &Row::label);
  const bool is_wide = sheet.kind == SheetKind::experiment && series.size() > 1 &&
                       series.size() < sheet.rows.size() && column_names(sheet.rows).empty();
  Grid grid = is_wide ? wide_grid(sheet, series) : long_grid(sheet);
  add_failures(sheet, grid);
  return grid;
}

std::string ratio_text(std::optional<double> ratio, double target) {
  return fixed(ratio, 1, target < 2 ? 3 : 2, "×");
}

std::string verdict_of(const Target& target) {
  if (!target.ratio) return "no ratio";
  return target.met() ? "met" : "missed";
}

// The other inputs on which a target that is met does not hold.
std::string where_lost(const Target& target) {
  std::string inputs;
  for (const OtherInput& other : target.other_inputs) {
    if (!target.met() || !other.ratio || *other.ratio >= target.target) continue;
    inputs.append(inputs.empty() ? "" : ", ").append(other.input);
  }
  return inputs;
}

// The other sizes are columns, and any other input has a line below its target.
Grid targets_grid(const ExerciseResults& exercise) {
  Cells headings{"", "", "", "target", "ratio"};
  const std::size_t first_size = headings.size();
  for (const OtherSize& size : other_sizes) headings.emplace_back(size.name);
  Grid grid{"Targets, and the same ratios on other inputs", 3, {headings}};
  for (const Target& target : targets_of(exercise)) {
    const std::size_t line = grid.lines.size();
    grid.lines.push_back({whose(target.code), target.name, verdict_of(target),
                          fmt::format("{}×", target.target),
                          ratio_text(target.ratio, target.target)});
    grid.lines[line].resize(headings.size(), "-");
    if (const std::string lost = where_lost(target); !lost.empty()) {
      grid.notes.push_back(
          fmt::format("Under the target for {} ({}): {}", target.name, whose(target.code), lost));
    }
    for (const OtherInput& other : target.other_inputs) {
      const std::string ratio = ratio_text(other.ratio, target.target);
      const auto size = std::ranges::find(other_sizes, other.input, &OtherSize::name);
      if (size != other_sizes.end()) {
        grid.lines[line][first_size + (size - other_sizes.begin())] = ratio;
      } else {
        grid.lines.push_back({"", "… " + other.input, "", "", ratio});
        grid.lines.back().resize(headings.size());
      }
    }
  }
  for (const Sheet& sheet : exercise.sheets) {
    if (sheet.kind == SheetKind::variant) add_failures(sheet, grid);
  }
  return grid;
}

std::string code_timed(const ExerciseResults& exercise) {
  const auto has = [&](Role role) {
    return std::ranges::any_of(exercise.sheets, [&](const Sheet& sheet) {
      return std::ranges::count(sheet.rows, role, &Row::role) > 0;
    });
  };
  if (has(Role::student)) return has(Role::solution) ? "your file and the solution" : "your file";
  return has(Role::solution) ? "the solution" : "the benchmark's own code";
}

std::size_t width_of(const std::string& utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string as_text(const Grid& grid) {
  std::vector<std::size_t> widths(grid.lines.at(0).size());
  for (const Cells& cells : grid.lines) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      widths[i] = std::max(widths[i], width_of(cells[i]));
  }
  std::string text = "\n" + grid.title + "\n";
  for (const Cells& cells : grid.lines) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string gap(widths[i] - width_of(cells[i]), ' ');
      text += "  " + (i < grid.text_columns ? cells[i] + gap : gap + cells[i]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += "\n";
  }
  for (const std::string& note : grid.notes) text += "  " + note + "\n";
  return text;
}

// An underscore inside a word means nothing to Markdown.
std::string markdown_text(std::string_view text) {
  const auto in_word = [&](std::size_t i) {
    return i < text.size() && std::isalnum(static_cast<unsigned char>(text[i])) != 0;
  };
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool special = std::string_view("\\`*[]<>|&~$").contains(text[i]);
    if (special || (text[i] == '_' && !(in_word(i - 1) && in_word(i + 1)))) escaped += '\\';
    escaped += text[i];
  }
  return escaped;
}

std::string as_markdown(const Grid& grid) {
  std::string text = "\n### " + markdown_text(grid.title) + "\n\n";
  for (const Cells& cells : grid.lines) {
    for (const std::string& cell : cells) text += "| " + markdown_text(cell) + " ";
    text += "|\n";
    if (&cells != grid.lines.data()) continue;
    for (std::size_t i = 0; i < cells.size(); ++i) text += i < grid.text_columns ? "|---" : "|--:";
    text += "|\n";
  }
  for (const std::string& note : grid.notes) text += "\n" + markdown_text(note) + "\n";
  return text;
}

std::string csv_number(std::optional<double> value) {
  return value ? fmt::format("{:.10g}", *value) : "";
}

}  // namespace

std::string to_text(const Results& results) {
  std::string text;
  for (const ExerciseResults& exercise : results.exercises) {
    text +=
        fmt::format("{}{}  ({}, {} on {}, CUDA {}, {})\n", text.empty() ? "" : "\n", exercise.name,
                    code_timed(exercise), results.recorded ? "recorded" : "measured",
                    results.card.name, exercise.cuda_version, exercise.date);
    std::string not_run;
    for (const Sheet& sheet : exercise.sheets) {
      if (is_shown(sheet)) {
        text += as_text(grid_of(sheet));
      } else if (sheet.kind == SheetKind::experiment) {
        not_run +=
            fmt::format("  ./workbook bench {} --experiment {}\n", exercise.name, sheet.name);
      }
    }
    if (const Grid targets = targets_grid(exercise); targets.lines.size() > 1)
      text += as_text(targets);
    if (!not_run.empty()) text += "\nExperiments\n" + not_run;
  }
  return text;
}

std::string to_markdown(const Results& results, const std::string& plot_folder) {
  const CardInfo& card = results.card;
  std::string text = fmt::format(
      "# Results on {}\n\n"
      "Compute capability {}, {} multiprocessors, {:.0f} GiB of memory, {:.0f} MiB of L2 cache.\n"
      "`./workbook bench --redraw` makes this page from [{}.json]({}.json), so do not edit it.\n"
      "[Benchmarks](../benchmarks.md) gives the method.\n",
      markdown_text(card.name), card.compute_capability, card.multiprocessors,
      card.memory_bytes / 0x1p30, card.cache_bytes / 0x1p20, plot_folder, plot_folder);
  for (const ExerciseResults& exercise : results.exercises) {
    text += fmt::format("\n## {}\n\nRecorded on {} with CUDA {}.\n", markdown_text(exercise.name),
                        markdown_text(exercise.date), markdown_text(exercise.cuda_version));
    if (const Grid targets = targets_grid(exercise); targets.lines.size() > 1)
      text += as_markdown(targets);
    for (const Sheet& sheet : exercise.sheets) {
      if (!is_shown(sheet)) continue;
      text += as_markdown(grid_of(sheet));
      if (!has_plot(sheet)) continue;
      text += fmt::format("\n![{}]({}/{})\n", markdown_text(title_of(sheet)), plot_folder,
                          plot_name(exercise, sheet));
    }
  }
  return text;
}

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
  std::string text = fmt::format("{}\n", fmt::join(headings, ","));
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
        text += fmt::format("{}\n", fmt::join(fields, ","));
      }
    }
  }
  return text;
}

}  // namespace bench
