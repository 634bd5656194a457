// Tells from a name at the top of a download whose it is.
#pragma once

#include <string>

namespace course {

struct Owner {
  enum class System { none, canvas, moodle };

  System system = System::none;
  std::string id;
  std::string name;
  std::string file;  // the name that the student gave it; empty for their folder
  bool late = false;
};

// Canvas:  <name>[_LATE]_<user>_<attachment>_<file>, [LATE_]anon_<id>_<attachment>_<file>
// Moodle:  <Full name>_<participant>_assignsubmission_file[_][<file>]
// Any other folder or archive is a student of that name.
Owner owner_of(const std::string& top, bool is_folder);

}  // namespace course
