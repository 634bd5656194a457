// A class's download: one folder or archive for each student, or as Canvas or Moodle make it.
#pragma once

#include <vector>

#include "tools/workbook/course/download/owner.hpp"
#include "tools/workbook/course/download/submission.hpp"

namespace course {

struct Student {
  Owner owner;
  Submission submission;

  // For their files in the results: safe in any folder, and different for each id.
  std::string file_stem() const;
};

// In the order of their ids, which differ. The files that matter are copied to `store`.
std::vector<Student> read_download(const Project& project, const Path& download, const Path& store);

}  // namespace course
