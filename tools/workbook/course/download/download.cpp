#include "tools/workbook/course/download/download.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "tools/base/text.hpp"

namespace course {
namespace {

std::vector<std::string> parts_of(const Path& path) {
  std::vector<std::string> parts;
  for (const Path& part : path) {
    if (!part.empty() && part != ".") parts.push_back(part);
  }
  return parts;
}

// Whether everything lies in one folder that is the class's, and not one student's.
bool is_wrapped(const Project& project, const Path& download) {
  std::set<std::string> tops;
  std::set<std::string> children;
  visit_folder_or_archive(download, [&](const Entry& entry) {
    const std::vector<std::string> parts = parts_of(entry.path);
    if (parts.empty() || is_litter(entry.path) || tops.size() > 1) return;
    tops.insert(parts[0]);
    if (parts.size() > 1) children.insert(parts[1]);
  });
  if (tops.size() != 1 || owner_of(*tops.begin(), true).system != Owner::System::none) return false;
  const auto from_a_system = [](const std::string& child) {
    return owner_of(child, false).system != Owner::System::none;
  };
  const auto a_students_own = [&](const std::string& child) {
    return child == "exercises" || base::lower_case(child).ends_with(".cu") ||
           std::ranges::count(project.exercises(), child, &Exercise::name) > 0;
  };
  return std::ranges::any_of(children, from_a_system) ||
         (children.size() > 1 && std::ranges::none_of(children, a_students_own));
}

// A loose file that names no student, such as a roster or an index.
bool is_nobodys(const Owner& owner) {
  return owner.system == Owner::System::none && !owner.file.empty() && !archive_stem(owner.file) &&
         !base::lower_case(owner.file).ends_with(".cu");
}

// Names such as ada_2027_1_work.zip look like Canvas's, with one id for the whole class.
void make_ids_differ(std::vector<Student>& students) {
  std::map<std::string, int> uses;
  for (const Student& student : students) ++uses[student.owner.id];
  for (Student& student : students) {
    Owner& owner = student.owner;
    if (uses[owner.id] > 1 && owner.name != owner.id) owner.id = owner.name + "_" + owner.id;
  }
}

}  // namespace

std::string Student::file_stem() const {
  std::string stem = owner.id.substr(0, 64);
  for (char& c : stem) {
    if (std::isalnum(static_cast<unsigned char>(c)) == 0 && c != '-') c = '_';
  }
  const bool as_given = stem == base::lower_case(owner.id) && !stem.starts_with('-');
  return as_given ? stem : fmt::format("_{}.{:.8}", stem, base::fingerprint(owner.id));
}

std::vector<Student> read_download(const Project& project, const Path& download,
                                   const Path& store) {
  std::map<std::pair<std::string, std::string>, Student> by_owner;
  const auto add = [&](Entry entry, std::size_t wrappers) {
    const std::vector<std::string> parts = parts_of(entry.path);
    if (parts.size() <= wrappers || is_litter(parts[wrappers])) return;
    const bool in_folder = parts.size() > wrappers + 1;
    const Owner owner = owner_of(parts[wrappers], in_folder || entry.type != Entry::Type::file);
    if (is_nobodys(owner)) {
      fmt::print(stderr, "Left out, as no student's: {}\n", base::printable(owner.file));
      return;
    }
    const Student first{owner, Submission(project, store / std::to_string(by_owner.size()))};
    Student& student = by_owner.try_emplace({owner.id, owner.name}, first).first->second;
    entry.path = owner.id == ".." || owner.id == "/" ? owner.id : owner.file;
    for (std::size_t i = wrappers + 1; i < parts.size(); ++i) entry.path /= parts[i];
    student.submission.add(entry);
  };
  try {
    const std::size_t wrappers = is_wrapped(project, download) ? 1 : 0;
    visit_folder_or_archive(download, [&](const Entry& entry) { add(entry, wrappers); });
  } catch (const BadArchive& error) {
    throw std::runtime_error(fmt::format("cannot read {}: {}", download.string(), error.what()));
  }

  std::vector<Student> students;
  students.reserve(by_owner.size());
  for (auto& [owner, student] : by_owner) students.push_back(std::move(student));
  make_ids_differ(students);
  return students;
}

}  // namespace course
