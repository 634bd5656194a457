// The marks of a class, and the files that present them.
#pragma once

#include "tools/workbook/course/judging/grading.hpp"
#include "tools/workbook/course/marks/points.hpp"
#include "tools/workbook/course/marks/roster.hpp"

namespace course {

struct Gradebook {
  struct Row {
    std::string id, name;
    bool late = false;
    bool handed_in = true;
    const Roster::Member* member = nullptr;
    Path feedback;                // relative to the output folder
    std::vector<Result> results;  // by exercise, without their feedback
    Status status = Status::graded;
    std::optional<double> score = 0;
  };

  std::vector<const Exercise*> exercises;
  const Points& points;
  std::vector<Row> rows;
  double most = 0;
  std::vector<std::string> notices;  // what the instructor must know before using the marks
};

// Writes grades.csv, feedback/ and, if there is a roster, roster.csv.
Gradebook write_gradebook(const Grading& grading, const Points& points, const Roster* roster,
                          const Path& out);

// "198 graded, 2 missing".
std::string status_counts(const Gradebook& book);

// Blank for no score.
std::string score_text(std::optional<double> score);

// Writes report.html, from the feedback that write_gradebook left in `out`.
void write_report(const Gradebook& book, const Path& out);

}  // namespace course
