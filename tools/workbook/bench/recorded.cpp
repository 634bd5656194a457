#include "tools/workbook/bench/recorded.hpp"

#include <set>

#include "tools/workbook/bench/json.hpp"
#include "tools/workbook/bench/labels.hpp"
#include "tools/workbook/bench/plots.hpp"
#include "tools/workbook/bench/tables.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;

std::set<base::Path> files_in(const base::Path& folder, const char* extension) {
  std::set<base::Path> files;
  if (!fs::is_directory(folder)) return files;
  for (const base::Path& file : fs::directory_iterator(folder)) {
    if (file.extension() == extension) files.insert(file);
  }
  return files;
}

Results read(const base::Path& file) {
  try {
    return parse_results(base::read_file(file));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("cannot read the results in " + base::display_path(file) + ": " +
                             error.what());
  }
}

void draw_all(const Results& results, const base::Path& folder) {
  std::set<base::Path> stale = files_in(folder, ".png");
  for (const ExerciseResults& exercise : results.exercises) {
    for (const Sheet& sheet : exercise.sheets) {
      if (!has_plot(sheet)) continue;
      const base::Path picture = folder / plot_name(exercise, sheet);
      draw(sheet, results.card.name, picture);
      stale.erase(picture);
    }
  }
  for (const base::Path& picture : stale) fs::remove(picture);
}

}  // namespace

std::vector<Results> read_recorded(const base::Path& folder) {
  std::vector<Results> cards;
  for (const base::Path& file : files_in(folder, ".json")) cards.push_back(read(file));
  return cards;
}

base::Path record(const Results& results, const base::Path& folder) {
  base::Path file = folder / (slug(results.card.name) + ".json");
  Results all = merged(fs::exists(file) ? read(file) : Results(), results);
  all.recorded = true;
  base::write_file(file, to_json_text(all));
  return file;
}

std::vector<base::Path> redraw(const base::Path& folder) {
  std::vector<base::Path> pages;
  for (const base::Path& file : files_in(folder, ".json")) {
    const Results results = read(file);
    const std::string card = file.stem();
    pages.push_back(folder / (card + ".md"));
    base::write_file(pages.back(), to_markdown(results, card));
    draw_all(results, folder / card);
  }
  return pages;
}

}  // namespace bench
