// Where the notes and their listings are.
#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

#include "tools/base/files.hpp"
#include "tools/base/folders.hpp"

namespace notes {

inline base::Path root() {
  return base::source_root;
}

// In order, without folders and hidden settings such as .clang-tidy.
inline std::vector<base::Path> files_in(const base::Path& folder) {
  const std::filesystem::directory_iterator entries(root() / folder);
  std::vector<base::Path> files(begin(entries), end(entries));
  std::erase_if(files, [](const base::Path& file) { return !file.has_extension(); });
  std::ranges::sort(files);
  return files;
}

}  // namespace notes
