// Compares outputs with what was expected. NaN never passes.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "checks/support/pattern.hpp"
#include "checks/support/trial.hpp"

namespace check {

// The largest error that element i may have.
using Tolerance = std::function<double(std::size_t i)>;

inline Tolerance absolute(double error) {
  return [error](std::size_t) { return error; };
}

// Fails the step if any element is wrong, with their pattern and, for 2D data, pictures. `advice`
// is the exercise's own guess at the cause, for values that are written but wrong.
void expect_match(const Trial& trial, const Comparison& comparison, const std::string& advice = "");

// Of the buffer's first expected.size() elements.
template <typename T, typename Expected>
Comparison compare(const Buffer<T>& buffer, const std::vector<Expected>& expected,
                   const Tolerance& tolerance) {
  const Storage& storage = buffer.storage();
  const std::vector<T> after = buffer.after();
  Comparison comparison{.name = storage.name,
                        .width = storage.placement.width,
                        .part_names = buffer.part_names(),
                        .in_place = storage.role == Role::updated};
  comparison.cells.reserve(expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const std::size_t at = i * sizeof(T);
    comparison.cells.push_back({
        .actual = static_cast<double>(after.at(i)),
        .expected = static_cast<double>(expected[i]),
        .tolerance = tolerance(i),
        .untouched = std::memcmp(&storage.before[at], &storage.after[at], sizeof(T)) == 0,
    });
  }
  return comparison;
}

template <typename T, typename Expected>
void expect_close(const Trial& trial, const Buffer<T>& buffer,
                  const std::vector<Expected>& expected, const Tolerance& tolerance,
                  const std::string& advice = "") {
  expect_match(trial, compare(buffer, expected, tolerance), advice);
}

template <typename T, typename Expected>
void expect_equal(const Trial& trial, const Buffer<T>& buffer,
                  const std::vector<Expected>& expected, const std::string& advice = "") {
  expect_close(trial, buffer, expected, absolute(0), advice);
}

// Element i must be from least[i] to most[i], both included.
template <typename T, typename Bound>
void expect_between(const Trial& trial, const Buffer<T>& buffer, const std::vector<Bound>& least,
                    const std::vector<Bound>& most, const std::string& advice = "") {
  std::vector<double> middle(least.size());
  for (std::size_t i = 0; i < middle.size(); ++i) middle[i] = 0.5 * least[i] + 0.5 * most[i];
  expect_close(trial, buffer, middle, [&](std::size_t i) { return most[i] - middle[i]; }, advice);
}

// For a returned number. `name` is a phrase: "the variance".
void expect_value(const Trial& trial, const std::string& name, double actual, double expected,
                  double tolerance, const std::string& advice = "");

}  // namespace check
