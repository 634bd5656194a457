// Runs the programs under programs/. The first word of each test case is its name in Meson.
#include <doctest/doctest.h>

#include "tools/emulator/tests/check_program.hpp"
#include "tools/emulator/tests/sanitizer_table.hpp"

namespace suite {
namespace {

TEST_CASE("sound programs print what a GPU prints") {
  static const auto programs = programs_in("sound");
  REQUIRE(programs.size() >= 40);
  check_all(programs, base::Outcome::passed);
}

TEST_CASE("faulty programs get the finding on the marked line") {
  static const auto programs = programs_in("faulty");
  REQUIRE(programs.size() >= 60);
  check_all(programs, base::Outcome::wrong);
}

TEST_CASE("refused programs are not judged") {
  static const auto programs = programs_in("refused");
  check_all(programs, base::Outcome::not_judged);
}

TEST_CASE("counters equal Nsight Compute's") {
  static const auto programs = programs_in("counters");
  check_all(programs, base::Outcome::passed);
}

TEST_CASE("manual holds the recorded comparison with compute-sanitizer") {
  const std::string table = sanitizer_table();
  const bool held = base::read_file(MANUAL).find(table) != std::string::npos;
  CHECK_MESSAGE(held, "docs/emulator.md should hold:\n", table);
}

}  // namespace
}  // namespace suite
