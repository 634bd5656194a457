// The one header that a checker includes. A checker is a list of steps, each of a few trials:
//
//   STEP(1) {
//     for (const std::size_t n : check::sizes()) {
//       check::Trial trial(fmt::format("n = {}", n));
//       const auto in = trial.input("in", check::random_values(n, -4.0, 4.0));
//       const auto out = trial.output<double>("out", n);
//       trial.call(STUDENT(square_simple), in, out, n);
//       check::expect_equal(trial, out, squares(in.before()));
//       check::expect_device_work(trial, {.loads = in.bytes(), .stores = out.bytes()});
//     }
//   }
//
// The first expectation that fails ends the step. The student's code runs in another process.
#pragma once

#include <algorithm>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "checks/support/accesses.hpp"
#include "checks/support/compare.hpp"
#include "checks/support/inputs.hpp"
#include "checks/support/runtime.hpp"
#include "checks/support/step.hpp"
#include "checks/support/technique.hpp"
#include "checks/support/trial.hpp"

#define STEP(number) TEST_CASE("step " #number)

// The student's definition of a function that the exercise's header declares.
#define STUDENT(function) check::Function<decltype(function)>(#function)
