#include "tools/workbook/commands/commands.hpp"

namespace workbook {

Outcome benchmark(const Project& project, const std::vector<std::string>& exercises,
                  const bench::Options& options) {
  return bench::run(
      options, project.root(),
      project.select(exercises.empty() ? std::vector<std::string>{"all"} : exercises));
}

}  // namespace workbook
