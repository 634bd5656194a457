// Reads folders and archives alike, entry by entry, and writes zip files. Nothing is unpacked under
// the name that an archive gives it.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "tools/base/files.hpp"

namespace course {

using base::Path;

struct BadArchive : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Entry {
  enum class Type { file, link, other };  // a folder is `other`

  Path path;  // as the archive has it, or relative to the folder
  Type type = Type::file;
  std::uint64_t size = 0;
  Path target;  // of a link, which is never followed

  // The contents; nothing if they are longer than `limit`. Throws BadArchive if they are damaged.
  std::function<std::optional<std::string>(std::size_t limit)> read;
};

using Visitor = std::function<void(const Entry&)>;

void visit_folder_or_archive(const Path& path, const Visitor& visit);
void visit_archive_bytes(const std::string& bytes, const Visitor& visit);

// The name without ".zip", ".tar.gz" or the like; nothing if it has no such ending.
std::optional<std::string> archive_stem(const std::string& name);

struct ZipEntry {
  std::string name;
  std::string contents;
  bool executable = false;
};

void write_zip(const Path& path, const std::vector<ZipEntry>& entries);

}  // namespace course
