#include "tools/workbook/bench/plots.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "tools/base/process.hpp"
#include "tools/workbook/bench/labels.hpp"

namespace bench {
namespace {

// Okabe and Ito's, which colour-blind readers can tell apart. The first five follow Role.
constexpr std::array colours{"#e69f00", "#0072b2", "#cc79a7", "#009e73",
                             "#777777", "#d55e00", "#56b4e9", "#000000"};
constexpr std::array point_types{7, 5, 9, 6, 2, 13, 11, 4};
constexpr int width = 760;

// Gnuplot expands nothing between single quotes.
std::string literal(std::string_view text) {
  std::string quoted = "'";
  for (const unsigned char letter : text) {
    quoted.append(letter == '\'' ? 2 : 1, letter < ' ' ? ' ' : static_cast<char>(letter));
  }
  return quoted + "'";
}

std::string preamble(const Sheet& sheet, const std::string& subtitle, int height) {
  return fmt::format(
      "set encoding utf8\n"
      "set terminal pngcairo size {},{} font 'sans,10' noenhanced\n"
      "set label {} at screen 0.5, screen 1 offset 0,-1 center font ',11'\n"
      "set label {} at screen 0.5, screen 1 offset 0,-2.1 center textcolor '#555555'\n"
      "set tmargin 3.3\n"
      "set border 3 linecolor '#555555'\n"
      "set tics nomirror out\n"
      "set key below Left reverse samplen 2 width 1 height 0.5\n"
      "set xtics offset 0,0.4\n"
      "set xlabel offset 0,0.9\n",
      width, height, literal(title_of(sheet)), literal(subtitle));
}

struct Series {
  std::string name;
  std::string style;
  std::string data;
};

std::string plot_command(const std::vector<Series>& all) {
  std::string blocks;
  std::string command;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].data.empty()) continue;
    blocks += fmt::format("$series{} << END\n{}END\n", i, all[i].data);
    command += fmt::format("{} $series{} {} title {}", command.empty() ? "plot" : ", \\\n ", i,
                           all[i].style, literal(all[i].name));
  }
  return blocks + command + "\n";
}

// Gnuplot would widen the axis to whole decades, and label only those.
std::string log_y_axis(const Sheet& sheet) {
  double low = HUGE_VAL;
  double high = 0;
  for (const Row& row : sheet.rows) {
    const double y = figure_of(row, sheet.plot.y).value_or(0);
    if (y > 0) low = std::min(low, y);
    high = std::max(high, y);
  }
  std::string script = "set logscale y\nset format y '%g'\n";
  if (high == 0 || high > 1000 * low) return script;
  script += fmt::format("set yrange [{}:{}]\nset ytics ()\n", low / 1.5, high * 1.5);
  for (int power = std::floor(std::log10(low)); power <= std::log10(high) + 1; ++power) {
    script += fmt::format("set ytics add (1e{0}, 2e{0}, 5e{0})\n", power);
  }
  return script;
}

std::string lines_script(const Sheet& sheet, const std::string& card) {
  const Plot& plot = sheet.plot;
  std::vector<Series> all;
  for (const std::string& name : distinct(sheet.rows, &Row::label)) {
    const std::size_t look = all.size() % colours.size();
    Series series{name, fmt::format("with linespoints linewidth 2 linecolor '{}' pointtype {}",
                                    colours.at(look), point_types.at(look))};
    for (const Row& row : sheet.rows) {
      const std::optional<double> y = figure_of(row, plot.y);
      if (row.label == name && row.x && y) series.data += fmt::format("{} {}\n", *row.x, *y);
    }
    all.push_back(series);
  }

  std::string script = preamble(sheet, card, 480);
  script += fmt::format(
      "set xlabel {}\nset ylabel {}\nset grid linetype 1 linecolor '#e4e4e4'\nset rmargin 5\n",
      literal(plot.x_label),
      literal(y_label_of(sheet) + (plot.style == Style::log_log ? ", log scale" : "")));
  script += plot.style == Style::log_log ? log_y_axis(sheet) : "set yrange [0:*]\n";
  if (plot.style != Style::lines) {
    // Ticks go where the measurements are.
    script +=
        "set logscale x\nset autoscale xfix\nset offsets graph 0.02, graph 0.02, 0, 0\nset xtics "
        "()\n";
    for (const Row& row : sheet.rows) {
      if (row.x)
        script += fmt::format("set xtics add ({} {})\n", literal(place_of(row, sheet)), *row.x);
    }
  }
  return script + plot_command(all);
}

struct Bar {
  std::string group;
  std::size_t series;
  double length;
  std::string note;
};

// Five ticks at most: the default ones overlap when their numbers are long.
double tick_step(double axis) {
  const double decade = std::pow(10, std::floor(std::log10(axis)));
  return decade * (axis > 5 * decade ? 2 : axis > 2.5 * decade ? 1 : 0.5);
}

// The bars lie on their sides, so that long names fit.
std::string bars_script(const std::vector<Bar>& bars,
                        const std::vector<std::string>& series_names) {
  std::vector<Series> all;
  all.reserve(series_names.size());
  for (const std::string& name : series_names) {
    all.push_back({name, fmt::format("using ($1/2):2:($1/2):(0.45) with boxxyerror linecolor '{}'",
                                     colours.at(all.size() % colours.size()))});
  }
  std::string script =
      "set style fill solid noborder\nset grid xtics linetype 1 linecolor '#e4e4e4'\nset ytics () "
      "scale 0\n";
  double place = 0;
  double longest = 0;
  std::size_t longest_note = 0;
  for (const std::string& group : distinct(bars, &Bar::group)) {
    const double first = place;
    for (const Bar& bar : bars) {
      if (bar.group != group) continue;
      all.at(bar.series).data += fmt::format("{} {}\n", bar.length, place);
      script += fmt::format("set label {} at {},{} offset 0.6,0 front\n", literal(bar.note),
                            bar.length, place);
      longest = std::max(longest, bar.length);
      longest_note = std::max(longest_note, bar.note.size());
      place += 1;
    }
    script += fmt::format("set ytics add ({} {})\n", literal(group), (first + place - 1) / 2);
    place += 0.4;
  }
  // The margin on the right holds the notes.
  const double axis = longest > 0 ? longest * 1.01 : 1;
  script += fmt::format("set rmargin {}\nset xrange [0:{}]\nset xtics {}\nset yrange [{}:-0.8]\n",
                        longest_note + 2, axis, tick_step(axis), place - 0.6);
  return script + plot_command(all);
}

int height_for(const std::vector<Bar>& bars) {
  return 160 + 18 * bars.size() + 8 * distinct(bars, &Bar::group).size();
}

std::string ladder_script(const Sheet& sheet, const std::string& card) {
  std::vector<Bar> bars;
  for (const Row& row : sheet.rows) {
    if (const std::optional<double> rate = rate_of(row)) {
      bars.push_back({row.label, static_cast<std::size_t>(row.role), *rate,
                      fmt::format("{} ({} ms)", number(rate), number(milliseconds_of(row)))});
    }
  }
  std::vector<std::string> roles;
  for (int role = 0; role <= static_cast<int>(Role::limit); ++role)
    roles.emplace_back(name_of(static_cast<Role>(role)));
  return preamble(sheet, card, height_for(bars)) +
         fmt::format("set xlabel {}\n",
                     literal(sheet.rows.at(0).work.unit + ", longer is faster")) +
         bars_script(bars, roles);
}

std::string categories_script(const Sheet& sheet, const std::string& card) {
  const std::vector<std::string> series = distinct(sheet.rows, &Row::label);
  std::vector<Bar> bars;
  for (const Row& row : sheet.rows) {
    const std::size_t index = std::ranges::find(series, row.label) - series.begin();
    if (const std::optional<double> value = figure_of(row, sheet.plot.y)) {
      bars.push_back({place_of(row, sheet), index, *value, number(value)});
    }
  }
  const char* const advice = sheet.plot.y == "ms" ? ", shorter is faster" : "";
  return preamble(sheet, card, height_for(bars)) +
         fmt::format("set xlabel {}\nset ylabel {}\n", literal(y_label_of(sheet) + advice),
                     literal(sheet.plot.x_label)) +
         bars_script(bars, series);
}

}  // namespace

bool has_plot(const Sheet& sheet) {
  const std::string figure = sheet.kind == SheetKind::ladder ? "rate" : sheet.plot.y;
  return (sheet.kind == SheetKind::experiment || !sheet.goals.empty()) &&
         std::ranges::any_of(sheet.rows,
                             [&](const Row& row) { return figure_of(row, figure).has_value(); });
}

std::string plot_name(const ExerciseResults& exercise, const Sheet& sheet) {
  return slug(exercise.name) + "-" + slug(sheet.name) + ".png";
}

std::string gnuplot_script(const Sheet& sheet, const std::string& card) {
  if (sheet.kind == SheetKind::ladder) return ladder_script(sheet, card);
  return sheet.plot.style == Style::bars ? categories_script(sheet, card)
                                         : lines_script(sheet, card);
}

void draw(const Sheet& sheet, const std::string& card, const base::Path& picture) {
  if (!base::find_program("gnuplot"))
    throw std::runtime_error("plots need gnuplot: please install it");
  const base::ScratchFolder scratch;
  const base::Path script = scratch.path() / "plot.gp";
  base::write_file(script, gnuplot_script(sheet, card));
  const base::Exit exit = base::run({.arguments = {"gnuplot", "--default-settings", script}});
  if (!exit.ok())
    throw std::runtime_error("gnuplot could not draw " + picture.filename().string() + ": " +
                             exit.err);
  base::write_file(picture, exit.out);
}

}  // namespace bench
