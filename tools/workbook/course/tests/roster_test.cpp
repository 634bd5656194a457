// CSV, and rosters as course systems and spreadsheets save them.
#include "tools/workbook/course/marks/roster.hpp"

#include <random>

#include <doctest/doctest.h>

#include "tools/base/text.hpp"

namespace {

using base::replaced;
using course::Owner;
using course::Roster;

// Gives 7.5 of 10 to the student with this id.
std::string with_mark(const std::string& text, const std::string& id,
                      const std::string& column = "") {
  const Roster roster(text, column);
  const Roster::Member* member = roster.find({.id = id});
  REQUIRE(member != nullptr);
  return roster.filled({{member, 7.5}}, 10);
}

std::string random_text(std::mt19937& random, std::string_view letters, unsigned longest) {
  std::string text(random() % (longest + 1), ' ');
  for (char& c : text) c = letters[random() % letters.size()];
  return text;
}

}  // namespace

TEST_CASE("any cells survive being written and read") {
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    const char separator = ",;\t"[round % 3];
    std::vector<std::vector<std::string>> table(1 + random() % 4);
    std::string text = round % 5 == 0 ? "\xEF\xBB\xBF" : "";
    for (std::vector<std::string>& row : table) {
      row.resize(1 + random() % 4);
      for (std::string& cell : row) {
        cell = random_text(random, "ab ,;\t\"\r\n", 6);
        text += workbook::csv_cell(cell, separator) + separator;
      }
      text.pop_back();
      text += round % 2 == 0 ? "\r\n" : "\n";
    }
    std::vector<std::vector<std::string>> read;
    for (const workbook::CsvRow& row : workbook::parse_csv(text, separator)) {
      read.emplace_back();
      for (const workbook::CsvCell& cell : row) {
        read.back().push_back(cell.value);
        CHECK(text.substr(cell.begin, cell.end - cell.begin) ==
              workbook::csv_cell(cell.value, separator));
      }
    }
    CHECK(read == table);
  }
}

TEST_CASE("a student's text is one cell, and never a formula") {
  std::mt19937 random(2);
  for (int round = 0; round < 500; ++round) {
    const std::string text = "x," + workbook::csv_text(random_text(random, "=+-@a ,;\t\"\r\n", 6));
    const std::vector<workbook::CsvRow> rows = workbook::parse_csv(text, ',');
    REQUIRE(rows.size() == 1);
    REQUIRE(rows[0].size() == 2);
    const std::string& value = rows[0][1].value;
    const std::size_t start = value.find_first_not_of(" \t");
    CHECK((start == std::string::npos || value.find_first_of("=+-@") != start));
  }
}

TEST_CASE("Canvas's gradebook changes in one cell, scaled to its points") {
  const std::string before =
      "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Squares (12),Current Score\n"
      "    Points Possible,,,,,5.00,20.00,(read only)\n"
      "\"Núñez, Ada\",101,0042,ada,A,4,MARK,80\n"
      "\"Roe, Bo\",102,0043,bo,A,3,EX,60\n";
  for (const char* ending : {"\n", "\r\n", "\n,,,\n"}) {
    for (const char* start : {"", "\xEF\xBB\xBF", "Autumn term,,\n\n"}) {
      const std::string text = start + replaced(before, "\n", ending);
      for (const char* id : {"101", "ADA", "42"}) {
        CHECK(with_mark(replaced(text, "MARK", ""), id, "squares") == replaced(text, "MARK", "15"));
      }
      CHECK(with_mark(text, "102", "Squares (12)") == text);
    }
  }
  CHECK_THROWS_WITH(Roster(before, ""), doctest::Contains("--column"));
  CHECK(Roster(before, "Quiz").find({.system = Owner::System::canvas, .id = "42"}) == nullptr);
}

TEST_CASE("Moodle's worksheet is filled in any language") {
  const std::string english =
      "Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\"\n"
      "\"Participant 17\",\"Ada N\",a@example.org,Submitted,MARK,100.00\n";
  CHECK(with_mark(replaced(english, "MARK", ""), "17") == replaced(english, "MARK", "75"));
  const std::string german =
      "ID,\"Vollständiger Name\",E-Mail-Adresse,Status,Bewertung,Bestwertung\n"
      "Teilnehmer/in17,\"Ada N\",a@example.org,Abgegeben,MARK,\"5,00\"\n";
  CHECK(with_mark(replaced(german, "MARK", ""), "17", "Bewertung") ==
        replaced(german, "MARK", "\"3,75\""));
}

TEST_CASE("a plain roster needs an id and a column for marks") {
  CHECK(with_mark("id;name;score\ns1;Ada\n", "s1") == "id;name;score\ns1;Ada;7,5\n");
  CHECK(with_mark("id,a,b,c,mark\rs1,,,,\r", "s1") == "id,a,b,c,mark\rs1,,,,7.5\r");
  CHECK(with_mark("Grade\tID\n3\t7", "007") == "Grade\tID\n7.5\t7");
  CHECK_THROWS_WITH(Roster("name,score\nAda,\n", ""), doctest::Contains("\"ID\""));
  CHECK_THROWS_WITH(Roster("id,score\n1,\n01,\n", ""), doctest::Contains("twice"));
  CHECK_THROWS_WITH(Roster(std::string("i\0d\0", 4), ""), doctest::Contains("UTF-8"));
}

TEST_CASE("a roster that could misplace or misscale a mark is refused") {
  CHECK_THROWS_WITH(Roster("name,id,score\nRoe, Bo,7,3\n", ""), doctest::Contains("more cells"));
  CHECK_THROWS_WITH(Roster("Student,ID,A (1)\nPoints Possible,,n/a\nBo,7,\n", ""),
                    doctest::Contains("not a number"));
  CHECK_THROWS_WITH(Roster("id,score\n", ""), doctest::Contains("no student"));
  const std::string french = "Student,ID,A (1)\n,,Manuel\nPoints possibles,,40\nBo,7.0,";
  CHECK(with_mark(french, "7") == french + "30");
}
