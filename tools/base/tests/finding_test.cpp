#include "tools/base/finding.hpp"

#include <doctest/doctest.h>

#include "tools/base/files.hpp"

using base::Kind;
using base::Outcome;

TEST_CASE("every kind has a name of its own") {
  for (int i = 0; i <= static_cast<int>(Kind::technique); ++i) {
    CHECK(base::kind_named(base::name_of(static_cast<Kind>(i))) == static_cast<Kind>(i));
  }
  CHECK(base::name_of(Kind::data_race) == "data-race");
  CHECK(base::name_of(Kind::crash) == "crash");
}

TEST_CASE("a missing feature is neither a pass nor a wrong answer") {
  CHECK(base::outcome_of({}) == Outcome::passed);
  CHECK(base::outcome_of({{.severity = base::Severity::remark}}) == Outcome::passed);
  CHECK(base::outcome_of({{.kind = Kind::leak}}) == Outcome::wrong);
  CHECK(base::outcome_of({{.kind = Kind::leak}, {.kind = Kind::unsupported}}) ==
        Outcome::not_judged);
}

TEST_CASE("a finding quotes its line, whatever the file's endings, and escapes control codes") {
  const base::ScratchFolder scratch;
  const std::string file = scratch.path() / "k.cu";
  base::write_file(file, "\xEF\xBB\xBFint a;\r\nint b;\r\n");
  const base::Finding finding{.where = {file, 1}, .message = "bad \x1b[2J", .detail = "Why."};
  CHECK(base::render(finding, false) ==
        base::display_path(file) + ":1: error: bad \\x1b[2J\n    1 | int a;\nWhy.\n");
}
