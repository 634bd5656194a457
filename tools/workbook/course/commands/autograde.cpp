// Gradescope's results.json, for one student.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tools/workbook/course/commands/commands.hpp"
#include "tools/workbook/course/judging/marking.hpp"
#include "tools/workbook/course/marks/points.hpp"

namespace course {
namespace {

using Results = std::map<const Exercise*, Result>;

void write_results(const Path& file, const Results& results, const Points& points) {
  auto tests = nlohmann::json::array();
  std::string output;
  for (const auto& [exercise, result] : results) {
    output += result.feedback + "\n";
    // Gradescope has no blank mark.
    if (result.status == Status::not_judged) {
      output.insert(0, fmt::format("{} COULD NOT BE JUDGED in full, so its score is not final. "
                                   "Tell your instructor.\n\n",
                                   exercise->name));
    }
    for (std::size_t i = 0; i < exercise->steps.size(); ++i) {
      const double most = points.of_steps(*exercise)[i];
      tests.push_back(
          {{"number", fmt::format("{}.{}", exercise->number(), i + 1)},
           {"name", fmt::format("{}: {}", exercise->name, exercise->steps[i].name)},
           {"score", result.passed(i) ? most : 0},
           {"max_score", most},
           {"status", result.passed(i) ? "passed" : "failed"},
           {"output", i < result.steps.size() ? result.steps[i].message : result.feedback},
           {"output_format", "text"},
           {"name_format", "text"},
           {"visibility", "visible"}});
    }
  }
  const nlohmann::json json{{"output", output}, {"output_format", "text"}, {"tests", tests}};
  base::write_file(file, json.dump(1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace

void autograde(const Project& project, const Path& folder, const Path& results_file,
               const Path& points_file) {
  const Points points(project, points_file);
  Results results;
  for (const Exercise& exercise : project.exercises()) {
    results[&exercise] = not_judged("it ran out of time or memory.");
  }
  write_results(results_file, results, points);
  try {
    const base::ScratchFolder store;
    Submission submission(project, store.path());
    visit_folder_or_archive(folder, [&](const Entry& entry) { submission.add(entry); });
    const auto sandbox =
        std::make_shared<Sandbox>(project, Isolation{.kind = Isolation::Kind::user});
    // Students see the seed and hand in again, so each run draws its own.
    const std::uint64_t seed = secret_seed();
    for (auto& [exercise, result] : results) {
      const std::optional<Result> settled = without_judging(submission, *exercise);
      result = settled ? *settled
                       : mark(project, sandbox, *exercise, source_in(submission, *exercise), seed,
                              false);
      write_results(results_file, results, points);
    }
  } catch (const std::exception& error) {
    for (auto& [exercise, result] : results) result = not_judged(error.what());
    write_results(results_file, results, points);
    throw;
  }
}

}  // namespace course
