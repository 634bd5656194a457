// The device library and Thrust, in programs whose output was recorded on a GPU.
#include <doctest/doctest.h>

#include "tools/emulator/tests/check_program.hpp"

namespace suite {
namespace {

using Calls = std::map<std::string, emu::Count>;

emu::Trace trace_of(const Program& program) {
  const compiler::Result built = compiler::compile(program.job);
  REQUIRE_FALSE(built.output.empty());
  const Run run = run_once(program.command(built.output, program.cases.front()));
  REQUIRE(run.exit.ok());
  return run.report.trace;
}

Calls math_calls_in(const emu::Trace& trace, std::string_view kernel) {
  Calls calls;
  for (const emu::KernelRecord& record : trace.kernels) {
    if (!record.name.ends_with(kernel)) continue;
    for (const auto& [function, count] : record.math_calls) calls[function] += count;
  }
  return calls;
}

TEST_CASE("the library computes what a GPU computes") {
  static const auto programs = programs_in("../library/sound");
  check_all(programs, base::Outcome::passed);
}

TEST_CASE("broken contracts of Thrust are named") {
  static const auto programs = programs_in("../library/faulty");
  check_all(programs, base::Outcome::wrong);
}

TEST_CASE("the trace holds the library's work") {
  static const emu::Trace trace = trace_of(programs_in("../library/traced").at(0));

  SUBCASE("transcendental calls are counted by name") {
    CHECK(math_calls_in(trace, "call_math") ==
          Calls{{"sinf", 20}, {"sin", 10}, {"__cosf", 10}, {"powf", 10}, {"normcdff", 10}});
  }
  SUBCASE("a vector moves in one access") {
    const emu::KernelRecord& kernel = trace.kernels.back();
    CHECK(kernel.loaded == emu::BytesByWidth{0, 0, 0, 0, 160});
    CHECK(kernel.stored == emu::BytesByWidth{0, 0, 0, 0, 160});
  }
  SUBCASE("algorithms have the names that the program used") {
    Lines names;
    for (const emu::AlgorithmRecord& call : trace.algorithms) {
      names.push_back(call.name + (call.on_device ? "" : " on the host"));
    }
    CHECK(names == Lines{"transform", "transform_reduce", "transform_inclusive_scan", "copy_if",
                         "transform on the host"});
  }
  SUBCASE("algorithms visit each element once") {
    for (const char* name :
         {"transform", "transform_reduce", "transform_inclusive_scan", "copy_if"}) {
      CAPTURE(name);
      CHECK(math_calls_in(trace, name) == Calls{{"sinf", 1000}});
    }
  }
}

}  // namespace
}  // namespace suite
