#include "tools/workbook/core/ending.hpp"

#include <cstdio>
#include <exception>

#include <fmt/format.h>

#include "tools/base/files.hpp"
#include "tools/base/text.hpp"

namespace workbook {

int exit_status_of(const std::function<base::Outcome()>& work) {
  try {
    const base::Outcome outcome = work();
    if (std::fflush(stdout) != 0) base::throw_errno("cannot write the output");
    return static_cast<int>(outcome);
  } catch (const std::exception& error) {
    std::fflush(stdout);
    fmt::print(stderr, "workbook: {}\n", base::printable(error.what()));
    return static_cast<int>(base::Outcome::not_judged);
  }
}

}  // namespace workbook
