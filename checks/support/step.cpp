#include "checks/support/step.hpp"

#include <doctest/doctest.h>

namespace check {

Settings& settings() {
  static Settings instance;
  return instance;
}

base::StepVerdict& verdict() {
  static base::StepVerdict instance;
  return instance;
}

void require_no_errors() {
  REQUIRE(base::outcome_of(verdict().findings) == base::Outcome::passed);
}

}  // namespace check
