// A checker judges one step and prints its verdict as JSON. The workbook runs it as
//
//   checker STEP SEED cpu|gpu SOURCE LIBRARY PICTURES
//
// Any exit status but 0 means that the checker itself broke down.
#include <iostream>
#include <sstream>

#include <doctest/doctest.h>

#include "checks/support/step.hpp"
#include "checks/support/worker.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() != 6) return doctest::Context(argc, argv).run();
  check::settings() = {
      .step = std::stoi(arguments[0]),
      .seed = std::stoull(arguments[1]),
      .on_gpu = arguments[2] == "gpu",
      .source = arguments[3],
      .library = arguments[4],
      .pictures = arguments[5],
  };
  // Started first, so that its memory holds no expected output.
  const check::Worker& worker = check::worker();

  std::ostringstream log;
  doctest::Context tests;
  tests.addFilter("test-case", ("step " + arguments[0]).c_str());
  tests.setOption("no-breaks", true);
  tests.setCout(&log);
  const bool failed = tests.run() != 0;

  const bool explained = base::outcome_of(check::verdict().findings) != base::Outcome::passed;
  if (failed != explained || worker.calls() == 0) {
    std::cerr << "the checker reached no verdict on step " << arguments[0] << "\n" << log.str();
    return 2;
  }
  if (!failed) check::verdict() = {.findings = check::verdict().findings};
  std::cout << base::serialise(check::verdict()) << "\n" << std::flush;
  return std::cout ? 0 : 2;
}
