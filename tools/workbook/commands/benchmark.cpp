#include "tools/workbook/card.hpp"
#include "tools/workbook/commands/commands.hpp"

namespace workbook {

Outcome benchmark(const Project& project, const std::vector<std::string>& exercises,
                  const bench::Options& options) {
  std::vector<bench::Subject> subjects;
  for (const Exercise* exercise :
       project.select(exercises.empty() ? std::vector<std::string>{"all"} : exercises)) {
    subjects.push_back({exercise->name, exercise->file_name});
  }
  const std::optional<Card> card = usable_card();
  return bench::run(options, project.root(), subjects,
                    card ? std::optional(card->architecture) : std::nullopt);
}

}  // namespace workbook
