#include "tools/workbook/course/judging/speed.hpp"

#include <doctest/doctest.h>

TEST_CASE("the rows with a target are paid, or all if there is no target") {
  const auto row = [](const char* label, double ms) {
    return bench::Row{{.label = label, .work = {1}}, 0, bench::Timing{ms}};
  };
  std::vector<bench::Sheet> sheets{{.name = "A", .rows = {row("plain", 4), row("fast", 2)}},
                                   {.name = "B", .rows = {row("other", 1)}}};
  CHECK(course::paid_rates(sheets) ==
        course::Rates{{"plain (A)", 250}, {"fast (A)", 500}, {"other (B)", 1000}});
  sheets[0].goals = {{.label = "fast"}};
  CHECK(course::paid_rates(sheets) == course::Rates{{"fast (A)", 500}});
}

TEST_CASE("speed is paid by the row, up to the solution's") {
  course::Result result;
  course::award_speed({{"a", 300}, {"b", 47.5}, {"c", 0}},
                      {{"a", 100}, {"b", 100}, {"c", 1}, {"d", 1}}, result);
  CHECK(result.speed.value_or(0) == doctest::Approx((1 + 0.5) / 4));
}
