#include "tools/workbook/bench/command.hpp"

#include <array>
#include <ctime>

#include "tools/base/text.hpp"
#include "tools/workbook/bench/build.hpp"
#include "tools/workbook/bench/json.hpp"
#include "tools/workbook/bench/labels.hpp"
#include "tools/workbook/bench/plots.hpp"
#include "tools/workbook/bench/recorded.hpp"
#include "tools/workbook/bench/tables.hpp"
#include "tools/workbook/core/card.hpp"
#include "tools/workbook/core/project.hpp"

namespace bench {
namespace {

using base::Outcome;

void say(const std::string& text) {
  std::fputs((text + "\n").c_str(), stderr);
}

// One line that is rewritten on a terminal. A log gets a line for each stage.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void show(const std::string& stage, const std::string& detail) {
    if (on_terminal_) {
      // Wrapping is off meanwhile, so that a long line is still one line.
      std::fprintf(stderr, "\r\x1b[K\x1b[?7l%s: %s\x1b[?7h", stage.c_str(), detail.c_str());
    } else if (stage != stage_) {
      say(stage);
    }
    stage_ = stage;
  }

  void clear() const {
    if (on_terminal_) std::fputs("\r\x1b[K", stderr);
  }

 private:
  bool on_terminal_ = base::wants_colour(stderr);
  std::string stage_;
};

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::array<char, sizeof "2000-01-01"> text{};
  std::strftime(text.data(), text.size(), "%F", std::gmtime(&now));
  return text.data();
}

struct Run {
  Results results;
  Outcome outcome = Outcome::passed;
};

Run measure_all(const Options& options, const Exercises& exercises,
                const std::string& architecture) {
  Progress progress;
  const base::ScratchFolder programs;
  const bool student = !options.solution && !options.record;
  const bool ladders = options.experiment.empty() || options.record;
  for (const workbook::Exercise* exercise : exercises) {
    workbook::source_of(*exercise, !student);  // throws if the file is not there
  }
  progress.show("Compiling", "starting");
  const std::vector<Built> built =
      build({.architecture = architecture,
             .solution = ladders || !student,
             .student = student,
             .programs = programs.path(),
             .progress =
                 [&](std::size_t done, std::size_t total) {
                   progress.show("Compiling",
                                 std::to_string(done) + " of " + base::counted(total, "file"));
                 }},
            exercises);

  Run result;
  for (std::size_t i = 0; i < exercises.size(); ++i) {
    const std::string& name = exercises[i]->name;
    progress.clear();
    for (const base::Finding& error : built[i].errors) {
      std::fputs(base::render(error, base::wants_colour(stderr)).c_str(), stderr);
    }
    result.outcome = std::max(result.outcome, base::outcome_of(built[i].errors));
    if (!built[i].errors.empty()) continue;
    const Measurement measurement =
        measure({.libraries = built[i].libraries,
                 .ladders = ladders,
                 .experiment = options.record ? "all" : options.experiment,
                 .progress = [&](const Sheet& sheet, const Row& row) {
                   progress.show("Timing " + name, sheet.name + ", " + row.label + " " +
                                                       sheet.input + place_of(row, sheet));
                 }});
    result.results.card = measurement.card;
    result.results.exercises.push_back(
        {name, today(), measurement.card.runtime_version, measurement.sheets});
  }
  result.outcome = std::max(result.outcome, outcome_of(result.results));
  return result;
}

// Leaves what the same command would have measured.
void narrow(Results& results, const Options& options, const Exercises& exercises) {
  std::erase_if(results.exercises, [&](const ExerciseResults& exercise) {
    return std::ranges::count(exercises, exercise.name, &workbook::Exercise::name) == 0;
  });
  for (ExerciseResults& exercise : results.exercises) {
    if (!options.experiment.empty()) {
      std::erase_if(exercise.sheets,
                    [](const Sheet& sheet) { return sheet.kind != SheetKind::experiment; });
    }
    for (Sheet& sheet : exercise.sheets) {
      if (sheet.kind == SheetKind::experiment && !asks_for(options.experiment, sheet.name))
        sheet.rows.clear();
    }
  }
}

// From the card that has most of the exercises.
Results recorded_results(const Options& options, const base::Path& folder,
                         const Exercises& exercises) {
  Results best;
  for (Results& results : read_recorded(folder)) {
    narrow(results, options, exercises);
    if (results.exercises.size() > best.exercises.size()) best = std::move(results);
  }
  if (best.exercises.empty())
    throw std::runtime_error(
        "timing needs an NVIDIA GPU and nvcc, and no results are recorded for this");
  best.recorded = true;
  return best;
}

void require_experiment(const Results& results, const std::string& wanted) {
  std::string others;
  bool known = false;
  for (const ExerciseResults& exercise : results.exercises) {
    for (const Sheet& sheet : exercise.sheets) {
      if (asks_for(wanted, sheet.name) && !sheet.is_blank()) return;
      known = known || asks_for(wanted, sheet.name);
      others += "\n  ./workbook bench " + exercise.name + " --experiment " + sheet.name;
    }
  }
  if (known)
    throw std::runtime_error(
        "this experiment needs code from solutions/; its results are in docs/results");
  throw std::runtime_error("there is no experiment \"" + base::printable(wanted) + "\" here" +
                           (others.empty() ? "" : ". Try:" + others));
}

void draw_experiments(const Results& results) {
  for (const ExerciseResults& exercise : results.exercises) {
    for (const Sheet& sheet : exercise.sheets) {
      if (!has_plot(sheet)) continue;
      const std::string picture = plot_name(exercise, sheet);
      draw(sheet, results.card.name + (results.recorded ? " (recorded)" : ""),
           std::filesystem::absolute(picture));
      say("Plot: " + picture);
    }
  }
}

void redraw_and_say(const base::Path& folder) {
  const std::vector<base::Path> pages = redraw(folder);
  if (pages.empty())
    throw std::runtime_error("no results are recorded in " + base::display_path(folder));
  for (const base::Path& page : pages) say("Tables and plots: " + base::display_path(page));
}

}  // namespace

Outcome run(const Options& options, const base::Path& root, Exercises exercises) {
  const base::Path folder = root / "docs" / "results";
  if (options.redraw) {
    redraw_and_say(folder);
    return Outcome::passed;
  }
  std::erase_if(exercises, [](const workbook::Exercise* exercise) {
    return !std::filesystem::exists(benchmark_source(*exercise));
  });
  if (exercises.empty()) throw std::runtime_error("there is no benchmark for this exercise");

  Run result;
  if (const std::optional<workbook::Card> card = workbook::usable_card()) {
    result = measure_all(options, exercises, card->architecture);
  } else if (options.record) {
    throw std::runtime_error("recording needs an NVIDIA GPU and nvcc");
  } else {
    result.results = recorded_results(options, folder, exercises);
    say("Timing needs an NVIDIA GPU and nvcc. Your code was not run: these are recorded "
        "results.\n");
  }
  const Results& results = result.results;
  const bool plots = !options.experiment.empty() && !options.record && !results.exercises.empty();
  if (plots) require_experiment(results, options.experiment);

  const auto format = options.json ? to_json_text : options.csv ? to_csv : to_text;
  std::fputs(format(results).c_str(), stdout);
  std::fflush(stdout);
  if (plots) draw_experiments(results);
  if (options.record && !results.exercises.empty()) {
    say("Recorded: " + base::display_path(record(results, folder)));
    redraw_and_say(folder);
  }
  return result.outcome;
}

}  // namespace bench
