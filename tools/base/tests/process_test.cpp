#include "tools/base/process.hpp"

#include <csignal>
#include <system_error>

#include <doctest/doctest.h>

TEST_CASE("a command's streams and status come back, and arguments stay text") {
  const base::Exit exit = base::run({
      .arguments = {"sh", "-c", R"(printf %s "$1"; printf %s "$X" >&2; exit 3)", "sh", "$(a) b"},
      .environment = {{"X", "y"}},
  });
  CHECK(exit.out == "$(a) b");
  CHECK(exit.err == "y");
  CHECK(exit.status == 3);
}

TEST_CASE("the time limit ends a command and its children") {
  const base::Exit exit = base::run(
      {.arguments = {"sh", "-c", "sleep 60 & wait"}, .time_limit = std::chrono::milliseconds(50)});
  CHECK(exit.timed_out);
  CHECK(exit.signal == SIGKILL);
}

TEST_CASE("output past the limit is dropped") {
  const base::Exit exit =
      base::run({.arguments = {"head", "-c", "1000000", "/dev/zero"}, .output_limit = 10});
  CHECK(exit.ok());
  CHECK(exit.out.size() == 10);
}

TEST_CASE("a missing program is an error") {
  CHECK_THROWS_AS(base::run({.arguments = {"no-such-program"}}), std::system_error);
}
