#include "tools/compiler/compiler.hpp"

#include <stdexcept>

#include "tools/compiler/cache.hpp"
#include "tools/compiler/emulator.hpp"
#include "tools/compiler/nvcc.hpp"

namespace compiler {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t source_limit = 8 << 20;

Job with_absolute_paths(Job job) {
  for (std::vector<Path>* paths : {&job.sources, &job.include_folders}) {
    for (Path& path : *paths) path = normal_path(fs::absolute(path));
  }
  return job;
}

void require_sources(const Job& job) {
  if (job.sources.empty()) throw std::runtime_error("there is no file to compile");
  for (const Path& source : job.sources) {
    if (!fs::is_regular_file(source))
      throw std::runtime_error("there is no file " + source.string());
    require_size(source, source_limit, source);
  }
}

Result compile_or_refuse(const Job& job) {
  require_sources(job);
  // An editor may save a file while it is being compiled.
  for (int attempt = 0; attempt < 5; ++attempt) {
    const CacheSlot slot(job);
    if (std::optional<Result> cached = slot.find()) return *cached;
    const base::ScratchFolder scratch(cache_folder());
    const auto build = job.backend == Backend::cpu ? build_for_emulator : build_for_gpu;
    Result result = build(job, scratch.path() / "output");
    if (result.output.empty()) return result;
    if (std::optional<Result> stored = slot.store(std::move(result))) return *stored;
  }
  throw std::runtime_error(job.sources.front().string() + " keeps changing while it is compiled");
}

}  // namespace

Result compile(const Job& job) {
  const Job exact = with_absolute_paths(job);
  try {
    return compile_or_refuse(exact);
  } catch (Refusal& refusal) {
    if (refusal.finding.where.file.empty()) refusal.finding.where.file = exact.sources.front();
    return {.findings = {refusal.finding}, .inputs = exact.sources};
  }
}

}  // namespace compiler
