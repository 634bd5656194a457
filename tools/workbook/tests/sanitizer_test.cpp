#include "tools/workbook/core/sanitizer.hpp"

#include <random>

#include <doctest/doctest.h>

namespace {

using base::Kind;
using workbook::parse_sanitizer_log;

const std::string overrun = R"(========= COMPUTE-SANITIZER
========= Invalid __global__ write of size 4 bytes
=========     at fill(float *)+0x90 in my file.cu:4
=========     by thread (248,0,0) in block (3,0,0)
=========     Access to 0x7f9e54800fe0 is out of bounds
=========     Saved host backtrace up to driver entry point at kernel launch time
========= 
========= Invalid __global__ write of size 4 bytes
=========     at fill(float *)+0x90 in my file.cu:4
=========     by thread (249,0,0) in block (3,0,0)
========= 
========= Program hit cudaErrorLaunchFailure (error 719) on CUDA API call to cudaFree.
========= 
========= ERROR SUMMARY: 3 errors
)";

}  // namespace

TEST_CASE("a fault is shown once, at its line, without the errors that follow from it") {
  const auto findings = parse_sanitizer_log(overrun, "/home/my file.cu");
  REQUIRE(findings.size() == 1);
  CHECK(findings[0].kind == Kind::out_of_bounds);
  CHECK(findings[0].where == base::Location{"/home/my file.cu", 4});
  CHECK(findings[0].detail.starts_with("by thread (248,0,0)"));
}

TEST_CASE("a race names both lines") {
  const auto findings = parse_sanitizer_log(
      "========= Warning: Race reported between Write access at sum()+0x120 in k.cu:8\n"
      "=========     and Read access at sum()+0x140 in k.cu:10 [48 hazards]\n",
      "k.cu");
  REQUIRE(findings.size() == 1);
  CHECK(findings[0].kind == Kind::data_race);
  CHECK(findings[0].where.line == 8);
  CHECK(findings[0].related.at(0).where.line == 10);
}

TEST_CASE("a clean run has no findings, and a refusal is not a pass") {
  CHECK(parse_sanitizer_log("========= COMPUTE-SANITIZER\n========= ERROR SUMMARY: 0 errors\n", "k")
            .empty());
  CHECK(base::outcome_of(parse_sanitizer_log("========= Error: Device not supported\n", "k")) ==
        base::Outcome::not_judged);
}

TEST_CASE("any cut or splice of a log gives findings in the user's file") {
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    const std::string log =
        overrun.substr(0, random() % overrun.size()) + overrun.substr(random() % overrun.size());
    for (const base::Finding& finding : parse_sanitizer_log(log, "my file.cu")) {
      CHECK(finding.where.file == "my file.cu");
    }
  }
}
