// A CUDA Toolkit that does not fit the machine's g++, or is incomplete. A script stands in for its
// nvcc.
#include <doctest/doctest.h>

#include "tools/workbook/tests/checkout.hpp"

namespace {

struct PickyToolkit : Checkout {
  // nvcc runs `script` when it is given a host compiler, and refuses its default one.
  base::Exit with_nvcc(const std::string& script, std::vector<std::string> arguments) const {
    const base::Path nvcc = root() / "toolkit/bin/nvcc";
    base::write_file(nvcc, "#!/bin/sh\ncase $* in *-ccbin*) " + script + R"( ;; esac
      echo '/toolkit/crt/host_config.h:143:2: error: #error -- unsupported GNU version!' >&2
      exit 1)");
    std::filesystem::permissions(nvcc, std::filesystem::perms::owner_all);
    base::Command picky = command(std::move(arguments));
    picky.environment["WORKBOOK_NVCC"] = nvcc;
    picky.environment["WORKBOOK_GATE"] = "";
    picky.environment["WORKBOOK_CACHE"] = root() / "cache";
    return base::run(picky);
  }
};

}  // namespace

TEST_CASE_FIXTURE(PickyToolkit, "nvcc is given a g++ that it takes, and still has the last word") {
  solve_with();
  const base::Exit exit = with_nvcc(
      R"(case $* in *unit0*) echo 'unit0.cu(1): error: says nvcc' >&2 && exit 1 ;; esac; exit 0)",
      {"check", "1", "--step", "1"});
  CHECK(exit.status == 1);
  CHECK(exit.out.contains("error: says nvcc"));
}

TEST_CASE_FIXTURE(PickyToolkit, "an nvcc that compiles nothing does not fail right code") {
  solve_with();
  CHECK(with_nvcc(":", {"check", "1", "--step", "1"}).status == 0);
  solve_with("struct Wrong { __device__ Wrong() {} } on_the_host;");
  CHECK(with_nvcc(":", {"check", "1", "--step", "1"}).status == 1);

  const base::Exit doctor = with_nvcc(":", {"doctor"});
  CHECK(doctor.status == 2);
  CHECK(doctor.out.contains("unsupported GNU version"));
}

TEST_CASE_FIXTURE(PickyToolkit, "a toolkit without one of its libraries does not fail right code") {
  const auto check_lacking = [&](const std::string& header) {
    base::write_file(student_file(), "#include <" + header + ">\n" + solution());
    return with_nvcc("case $* in *unit0*) echo 'unit0.cu:1:10: fatal error: " + header +
                         ": No such file or directory' >&2 && exit 1 ;; esac; exit 0",
                     {"check", "1", "--step", "1"})
        .status;
  };
  CHECK(check_lacking("curand_kernel.h") == 0);
  CHECK(check_lacking("cufft.h") == 2);  // the emulator lacks it too
  CHECK(check_lacking("curand_kernl.h") == 1);
  CHECK(check_lacking("cuemu/abi.h") == 1);
}
