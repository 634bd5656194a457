#include "checks/support/pattern.hpp"

#include <limits>
#include <random>

#include <doctest/doctest.h>

namespace {

using check::Cell;
using check::Comparison;
using check::find_pattern;

Comparison right(std::size_t size, std::size_t width = 0) {
  Comparison comparison{.name = "out", .width = width};
  for (std::size_t i = 0; i < size; ++i) {
    comparison.cells.push_back({.actual = i + 0.5, .expected = i + 0.5});
  }
  return comparison;
}

template <typename Predicate>
Comparison leaving_out(Comparison comparison, Predicate left_out) {
  for (std::size_t i = 0; i < comparison.cells.size(); ++i) {
    if (left_out(i)) comparison.cells[i] = {.actual = -1, .expected = 1, .untouched = true};
  }
  return comparison;
}

check::Pattern pattern_of(const Comparison& comparison) {
  return find_pattern(comparison, "").value_or(check::Pattern{});
}

}  // namespace

TEST_CASE("elements that were left out are described by their place") {
  const auto message = [](std::size_t width, auto left_out) {
    return pattern_of(leaving_out(right(1000, width), left_out)).message;
  };
  CHECK(message(0, [](auto i) { return i >= 769; }) ==
        "the last 231 elements of out were never written");
  CHECK(message(0, [](auto i) { return i >= 256; }) ==
        "all but the first 256 elements of out were never written");
  CHECK(message(0, [](auto i) { return i == 0; }) == "the first element of out was never written");
  CHECK(message(0, [](auto i) { return i % 2; }) ==
        "500 elements, 2 apart, of out were never written");
  CHECK(message(50, [](auto i) { return i / 50 >= 16; }) ==
        "rows 16 to 19 of out were never written");
  CHECK(message(50, [](auto i) { return i % 50 == 49; }) == "column 49 of out was never written");
  CHECK(message(50, [](auto i) { return i % 50 >= 48 || i / 50 >= 16; }) ==
        "all but the top left 48 by 16 elements of out were never written");
}

TEST_CASE("rounding is told from an index that is off by one") {
  Comparison rounded = right(100);
  Comparison shifted = right(100);
  for (Cell& cell : rounded.cells) cell.actual *= 1 + 1e-7;
  for (Cell& cell : shifted.cells) cell.actual += 1;
  CHECK(pattern_of(rounded).detail.contains("rounding"));
  CHECK(pattern_of(shifted).detail.contains("off by one"));
}

TEST_CASE("NaN never passes") {
  constexpr double any = std::numeric_limits<double>::infinity();
  CHECK(find_pattern({.cells = {{.actual = std::nan(""), .tolerance = any}}}, "").has_value());
}

TEST_CASE("a part that was left out of its elements is named") {
  Comparison pixels = right(20);
  pixels.part_names = {"colour", "opacity"};
  CHECK(pattern_of(leaving_out(pixels, [](auto i) { return i % 2 == 1; })).message ==
        "the opacity of all 10 elements of out was never written");
  CHECK(pattern_of(leaving_out(pixels, [](auto i) { return i >= 16; })).message ==
        "the last 2 elements of out were never written");
}

TEST_CASE("a range of counts is given by its ends") {
  CHECK(check::describe({.actual = 400, .expected = 722.5, .tolerance = 112.5}) ==
        "is 400, but should be from 610 to 835");
  CHECK(check::describe({.actual = 1, .expected = 2, .tolerance = 1e-20}).ends_with("1e-20)"));
}

TEST_CASE("there is a pattern exactly when an element is wrong, and it names the first") {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const std::size_t width = 1 + random() % 6;
    const std::size_t size = width * (1 + random() % 6);
    const unsigned rarity = 1 + random() % 12;
    std::size_t first = size;
    const Comparison comparison = leaving_out(right(size, width), [&](std::size_t i) {
      const bool left_out = random() % rarity == 0;
      if (left_out) first = std::min(first, i);
      return left_out;
    });
    const std::string place = "The first is out at x = " + std::to_string(first % width) +
                              ", y = " + std::to_string(first / width) + ".";
    CHECK(pattern_of(comparison).detail.starts_with(place) == (first < size));
  }
}
