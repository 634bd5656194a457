// The instructor's own list of the class: a Canvas gradebook, a Moodle grading worksheet, or any
// CSV with a column "id" and one for the marks.
#pragma once

#include <map>
#include <optional>

#include "tools/workbook/core/csv.hpp"
#include "tools/workbook/course/download/owner.hpp"

namespace course {

using workbook::CsvCell;

class Roster {
 public:
  struct Member {
    std::string id, name;
    CsvCell mark;
    std::size_t cells_short = 0;     // if the row ends before the column of marks
    std::optional<double> possible;  // the most that the roster gives for the assignment
  };

  // `column` is the heading of the marks, and may be empty when there is no doubt.
  Roster(std::string text, const std::string& column);

  const std::vector<Member>& members() const { return members_; }

  // By id; a student with a plain folder also by an alias that only one member has.
  const Member* find(const Owner& owner) const;

  // The roster with these members' marks, scaled from `out_of` to its own maximum if it has one.
  // An excused member keeps "EX".
  std::string filled(const std::map<const Member*, double>& scores, double out_of) const;

 private:
  std::string text_;
  char separator_ = ',';
  bool decimal_comma_ = false;
  std::vector<Member> members_;
  std::multimap<std::string, std::size_t> by_id_, by_alias_;
};

// Without needless zeros, to two decimal places.
std::string number_text(double value);

}  // namespace course
