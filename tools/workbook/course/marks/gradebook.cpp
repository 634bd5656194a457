#include "tools/workbook/course/marks/gradebook.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/base/text.hpp"

namespace course {
namespace {

using workbook::csv_text;
using Row = Gradebook::Row;

std::string out_of(std::optional<double> score, double most) {
  return score ? fmt::format("{} of {}", number_text(*score), number_text(most)) : "no mark yet";
}

// Also writes the student's feedback.
Row row_of(const Student& student, const Roster::Member* member, const Grading& grading,
           const Gradebook& book, const Path& out) {
  Row row{.id = student.owner.id,
          .name = member != nullptr && !member->name.empty() ? member->name : student.owner.name,
          .late = student.owner.late,
          .member = member,
          .feedback = Path("feedback") / (student.file_stem() + ".txt")};
  std::string text;
  for (const Exercise* exercise : book.exercises) {
    Result result = grading.result_of(student, *exercise);
    const std::optional<double> score = book.points.score(*exercise, result);
    row.score = row.score && score ? std::optional(*row.score + *score) : std::nullopt;
    row.status = std::max(row.status, result.status);
    text += fmt::format("\nExercise {}: {} ({})\n{}", exercise->number(),
                        out_of(score, book.points.most(*exercise)), name_of(result.status),
                        result.feedback);
    row.results.push_back({.status = result.status, .steps = result.steps, .speed = result.speed});
  }
  base::write_scratch(out / row.feedback, fmt::format("{}: {}\n{}", base::printable(row.name),
                                                      out_of(row.score, book.most), text));
  return row;
}

std::string grades_csv(const Gradebook& book) {
  std::string text = "id,name,status,score,max_score,late,feedback";
  for (const Exercise* exercise : book.exercises) {
    text += fmt::format(",status_{0},score_{0}", exercise->number());
  }
  for (const Row& row : book.rows) {
    text += fmt::format("\n{},{},{},{},{},{},{}", csv_text(row.id), csv_text(row.name),
                        name_of(row.status), score_text(row.score), number_text(book.most),
                        row.late ? "late" : "", row.feedback.string());
    for (std::size_t i = 0; i < book.exercises.size(); ++i) {
      text += fmt::format(",{},{}", name_of(row.results[i].status),
                          score_text(book.points.score(*book.exercises[i], row.results[i])));
    }
  }
  return text + "\n";
}

void notice(Gradebook& book, std::string_view what, const Words& ids) {
  if (!ids.empty()) book.notices.push_back(fmt::format("{}: {}", what, fmt::join(ids, ", ")));
}

std::string filled_roster(const Roster& roster, Gradebook& book) {
  std::map<const Roster::Member*, int> submissions;
  for (const Row& row : book.rows) ++submissions[row.member];
  std::map<const Roster::Member*, double> scores;
  Words strangers;
  Words twins;
  std::set<std::string> scales;
  for (const Row& row : book.rows) {
    if (row.member == nullptr) {
      strangers.push_back(row.id);
    } else if (submissions[row.member] > 1) {
      twins.push_back(row.id);
    } else if (row.score && (row.handed_in || base::trimmed(row.member->mark.value).empty())) {
      scores[row.member] = *row.score;
      const double possible = row.member->possible.value_or(0);
      if (possible > 0 && possible != book.most) scales.insert(number_text(possible));
    }
  }
  notice(book, "Not in the roster", strangers);
  notice(book, "Left out of the roster, since several submissions fit one member", twins);
  notice(
      book,
      fmt::format("Marks in roster.csv are scaled from {} to its maximum", number_text(book.most)),
      {scales.begin(), scales.end()});
  return roster.filled(scores, book.most);
}

}  // namespace

std::string score_text(std::optional<double> score) {
  return score ? number_text(*score) : "";
}

std::string status_counts(const Gradebook& book) {
  std::map<Status, int> counts;
  for (const Row& row : book.rows) ++counts[row.status];
  Words parts;
  for (const auto& [status, count] : counts) {
    parts.push_back(fmt::format("{} {}", count, name_of(status)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

Gradebook write_gradebook(const Grading& grading, const Points& points, const Roster* roster,
                          const Path& out) {
  Gradebook book{grading.exercises(), points};
  for (const Exercise* exercise : book.exercises) book.most += points.most(*exercise);
  std::filesystem::remove_all(out / "feedback");
  std::filesystem::create_directory(out / "feedback");
  std::filesystem::remove(out / "roster.csv");

  std::set<const Roster::Member*> seen;
  Words unjudged;
  for (const Student& student : grading.students()) {
    const Roster::Member* member = roster != nullptr ? roster->find(student.owner) : nullptr;
    seen.insert(member);
    book.rows.push_back(row_of(student, member, grading, book, out));
    if (!book.rows.back().score) unjudged.push_back(student.owner.id);
  }
  notice(book, "Not judged, and left without a mark", unjudged);
  if (roster != nullptr) {
    for (const Roster::Member& member : roster->members()) {
      if (seen.contains(&member)) continue;
      book.rows.push_back(row_of({.owner = {.id = member.id}}, &member, grading, book, out));
      book.rows.back().handed_in = false;
    }
    base::write_file(out / "roster.csv", filled_roster(*roster, book));
  }
  base::write_file(out / "grades.csv", grades_csv(book));
  return book;
}

}  // namespace course
