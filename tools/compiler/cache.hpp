// Keeps what was compiled, in build/cache or the folder that WORKBOOK_CACHE names.
//
// An entry is a folder whose name is a fingerprint of all that went into it. It is filled elsewhere
// and renamed into place, so it is whole or absent, whoever else is at work or was interrupted.
#pragma once

#include <cstdint>
#include <optional>

#include "tools/compiler/steps.hpp"

namespace compiler {

Path cache_folder();

// The results of one job, for any contents of the files that it reads.
class CacheSlot {
 public:
  explicit CacheSlot(const Job& job);

  std::optional<Result> find() const;

  // Moves the output into the cache. Returns nothing if an input has changed since this slot was
  // made, because the output may then be of either version.
  std::optional<Result> store(Result result) const;

  Path output_name() const;

 private:
  Path entry_for(const std::vector<Path>& inputs) const;

  const Job& job_;
  std::string key_;
  std::chrono::system_clock::time_point opened_;
};

// Marks an entry as in use, so that it is kept. False if there is none.
bool touch(const Path& entry);

// Removes the entries that were used longest ago until the rest fit, but none of the last hour.
void trim_cache(const Path& folder, std::uintmax_t limit_bytes);

}  // namespace compiler
