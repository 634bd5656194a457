// report.html: one page without scripts, written piece by piece so that any class fits in memory.
#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/workbook/course/marks/gradebook.hpp"

namespace course {
namespace {

using base::markup_text;
using Row = Gradebook::Row;

constexpr std::string_view head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Marks</title>
<style>
:root { color-scheme: light dark }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 64em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse; margin: 1em 0 }
th, td { text-align: left; padding: .25em 1.2em .25em 0; border-bottom: 1px solid #8884 }
td, p, h3 { overflow-wrap: break-word; max-width: 46em }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.notice { border-left: 4px solid #d90; padding: .4em .8em; background: #d902 }
progress { width: 12em }
pre { background: #8881; padding: .8em; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
<h1>Marks</h1>
)";

std::string number_cell(const std::string& number) {
  return "<td class=number>" + number;
}

void write_steps(std::ostream& page, const Gradebook& book, std::size_t index) {
  const Exercise& exercise = *book.exercises[index];
  page << "<table><tr><th>Step<th class=number>Points<th class=number>Passed<th>\n";
  for (std::size_t step = 0; step < exercise.steps.size(); ++step) {
    const auto passed = std::ranges::count_if(
        book.rows, [&](const Row& row) { return row.results[index].passed(step); });
    page << fmt::format("<tr><td>{} {}{}{}<td><progress value={} max={}></progress>\n", step + 1,
                        markup_text(exercise.steps[step].name),
                        number_cell(number_text(book.points.of_steps(exercise)[step])),
                        number_cell(fmt::format("{} of {}", passed, book.rows.size())), passed,
                        book.rows.size());
  }
  page << "</table>\n";
}

// A student counts once for each kind of mistake.
void write_mistakes(std::ostream& page, const Gradebook& book, std::size_t index) {
  struct Mistake {
    std::set<std::size_t> rows;
    std::string kind, example;
  };
  std::map<std::string, Mistake> by_kind;
  for (std::size_t row = 0; row < book.rows.size(); ++row) {
    for (const StepMark& step : book.rows[row].results[index].steps) {
      if (step.passed) continue;
      by_kind.try_emplace(step.kind, Mistake{{}, step.kind, step.message})
          .first->second.rows.insert(row);
    }
  }
  if (by_kind.empty()) return;
  std::multimap<std::size_t, const Mistake*, std::greater<>> ranked;
  for (const auto& [kind, mistake] : by_kind) ranked.emplace(mistake.rows.size(), &mistake);
  page << "<table><tr><th>Commonest mistakes<th class=number>Students<th>For example\n";
  for (const auto& [count, mistake] : ranked) {
    page << fmt::format("<tr><td>{}{}<td><a href=\"#s{}\">{}</a>\n", markup_text(mistake->kind),
                        number_cell(std::to_string(count)), *mistake->rows.begin(),
                        markup_text(mistake->example));
  }
  page << "</table>\n";
}

void write_scores(std::ostream& page, const Gradebook& book) {
  page << "<h2 id=scores>Scores</h2>\n<table><tr><th>Name<th>Id<th>Status";
  for (const Exercise* exercise : book.exercises) page << "<th class=number>" << exercise->number();
  page << "<th class=number>Total of " << number_text(book.most) << "\n";
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    const Row& row = book.rows[i];
    page << fmt::format("<tr><td><a href=\"#s{}\">{}</a><td>{}<td>{}{}", i,
                        markup_text(row.name.empty() ? row.id : row.name), markup_text(row.id),
                        name_of(row.status), row.late ? ", late" : "");
    for (std::size_t j = 0; j < row.results.size(); ++j) {
      page << number_cell(score_text(book.points.score(*book.exercises[j], row.results[j])));
    }
    page << number_cell(score_text(row.score)) << "\n";
  }
  page << "</table>\n";
}

}  // namespace

void write_report(const Gradebook& book, const Path& out) {
  const Path draft = out / "state/report.html";
  std::ofstream page(draft);
  page << head << "<p>" << base::counted(book.rows.size(), "student") << ": " << status_counts(book)
       << ".</p>\n";
  for (const std::string& notice : book.notices)
    page << "<p class=notice>" << markup_text(notice) << "</p>\n";
  for (std::size_t i = 0; i < book.exercises.size(); ++i) {
    const Exercise& exercise = *book.exercises[i];
    page << "<h2>Exercise " << exercise.number() << ": " << markup_text(exercise.title)
         << "</h2>\n";
    write_steps(page, book, i);
    write_mistakes(page, book, i);
  }
  write_scores(page, book);
  page << "<h2>Findings</h2>\n";
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    page << fmt::format(
        "<h3 id=s{}>{} <a href=\"#scores\" title=Scores>&uarr;</a></h3>\n<pre>{}</pre>\n", i,
        markup_text(book.rows[i].id), markup_text(base::read_file(out / book.rows[i].feedback)));
  }
  if (!page.flush()) base::throw_errno("cannot write " + draft.string());
  std::filesystem::rename(draft, out / "report.html");
}

}  // namespace course
