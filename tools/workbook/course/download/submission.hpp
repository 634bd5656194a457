// What one student handed in, sorted by exercise. Only the files that students may edit are kept.
#pragma once

#include <map>
#include <set>
#include <string>

#include "tools/workbook/core/project.hpp"
#include "tools/workbook/course/download/archive.hpp"

namespace course {

using workbook::Exercise;
using workbook::Project;

class Submission {
 public:
  Submission() = default;  // of one who handed in nothing

  // The files are kept in `store`, so that a large class does not fill the memory.
  Submission(const Project& project, Path store) : project_(&project), store_(std::move(store)) {}

  // `entry.path` is relative to the student's folder. Archives in it are opened.
  void add(const Entry& entry) { add(entry, 0); }

  // Why nothing of it can be graded; empty if it can.
  const std::string& refusal() const { return refusal_; }

  // The versions of the exercise's file: where each is kept, and the name that it came under.
  const std::map<Path, std::string>& versions(const Exercise& exercise) const;

  // Names that may have been meant for an exercise's file.
  const std::set<std::string>& strays() const { return strays_; }

 private:
  void add(const Entry& entry, int depth);
  void open_archive(const Entry& entry, int depth);
  void keep(const Exercise& exercise, const Entry& entry);

  const Project* project_ = nullptr;
  Path store_;
  std::string refusal_;
  std::map<std::string, std::map<Path, std::string>> versions_;
  std::set<std::string> strays_;
  std::uint64_t entries_ = 0, bytes_ = 0;
};

// Whatever its line endings, and with or without a byte-order mark.
bool is_skeleton(const Exercise& exercise, std::string_view source);

// What systems and editors leave in folders: __MACOSX, .git, ._square.cu and so on.
bool is_litter(const Path& path);

}  // namespace course
