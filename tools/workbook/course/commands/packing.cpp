// What leaves this copy of the workbook: a handout, an autograder, or a student's work.
#include <algorithm>
#include <set>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/base/process.hpp"
#include "tools/base/text.hpp"
#include "tools/workbook/course/commands/commands.hpp"
#include "tools/workbook/course/download/submission.hpp"
#include "tools/workbook/course/judging/sandbox.hpp"
#include "tools/workbook/course/marks/points.hpp"

namespace course {
namespace {

namespace fs = std::filesystem;

bool is_one_of(const Path& name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name.native()) > 0;
}

// Nothing if git does not keep this copy.
std::optional<std::set<Path>> tracked_files(const Path& root) {
  if (!fs::exists(root / ".git") || !base::find_program("git")) return std::nullopt;
  const base::Exit exit = base::run({.arguments = {"git", "-C", root, "ls-files", "-z"}});
  if (!exit.ok()) return std::nullopt;
  std::set<Path> files;
  std::istringstream names(exit.out);
  for (std::string name; std::getline(names, name, '\0');) files.insert(root / name);
  return files;
}

bool is_source(const fs::directory_entry& entry) {
  const Path& path = entry.path();
  return entry.is_regular_file() && !entry.is_symlink() &&
         (is_one_of(path.extension(),
                    {".build", ".cpp", ".hpp", ".h", ".cu", ".cuh", ".in", ".inc", ".map", ".gdb",
                     ".sh", ".md", ".svg", ".png", ".json", ".txt", ".yaml"}) ||
          is_one_of(path.filename(), {"run_autograder", ".clang-tidy"}) ||
          (!path.has_extension() && path.native().contains("/emulator/include/")));
}

// Only what is listed goes out, since an instructor's copy may hold answers under any name.
std::set<Path> shared_files(const Path& root) {
  std::set<Path> files;
  for (const char* name : {"README.md", "LICENSE", "workbook", "meson.build", "meson_options.txt",
                           ".gitignore", ".clang-format", ".clang-tidy", "CHANGELOG.md",
                           "exercises/README.md", "checks/meson.build"}) {
    if (fs::exists(root / name)) files.insert(root / name);
  }
  const std::optional<std::set<Path>> tracked = tracked_files(root);
  for (const char* folder :
       {"common", "notes", "docs", "tools", "checks/support", "checks/tests"}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root / folder)) {
      if (tracked ? tracked->contains(entry.path()) : is_source(entry)) {
        files.insert(entry.path());
      } else if (is_source(entry)) {
        fmt::print(stderr, "Left out, since git does not track it: {}\n",
                   base::printable(base::display_path(entry.path())));
      }
    }
  }
  return files;
}

void add_exercise(std::set<Path>& files, const Exercise& exercise) {
  const std::vector<Path> headers = headers_of(exercise);
  files.insert(headers.begin(), headers.end());
  files.insert({exercise.lesson(), exercise.demo_file(), exercise.folder() / "exercise.yaml",
                exercise.skeleton_file()});
  const std::string lesson = base::read_file(exercise.lesson());
  for (const Path& file : fs::directory_iterator(exercise.folder())) {
    const bool shown = lesson.contains(file.filename().string() + ")");
    if (shown && is_one_of(file.extension(), {".svg", ".png"})) files.insert(file);
  }
  for (const Path& file : fs::directory_iterator(exercise.checks_folder())) {
    if (is_one_of(file.filename(), {"check.cpp", "bench.cu"}) || file.extension() == ".hpp") {
      files.insert(file);
    }
  }
}

ZipEntry entry_of(const Path& name, const Path& file) {
  const bool executable =
      (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
  return {name, base::read_file(file), executable};
}

std::vector<ZipEntry> students_copy(const Project& project, const Words& words) {
  std::vector<ZipEntry> entries;
  std::set<Path> files = shared_files(project.root());
  for (const Exercise* exercise : project.select(words.empty() ? Words{"all"} : words)) {
    add_exercise(files, *exercise);
    entries.push_back(entry_of(exercise->student_file().lexically_relative(project.root()),
                               exercise->skeleton_file()));
  }
  for (const Path& file : files)
    entries.push_back(entry_of(file.lexically_relative(project.root()), file));
  return entries;
}

// So that a slip of the keyboard overwrites no one's work.
void require_zip_name(const Path& zip) {
  if (zip.extension() != ".zip") throw std::runtime_error("the output's name must end in .zip");
}

}  // namespace

void handout(const Project& project, const Path& folder, const Words& exercises) {
  if (fs::exists(folder) && !fs::is_empty(folder)) {
    throw std::runtime_error(folder.string() + " is not empty; name a new folder");
  }
  for (const ZipEntry& entry : students_copy(project, exercises)) {
    base::write_file(folder / entry.name, entry.contents);
    if (entry.executable) fs::permissions(folder / entry.name, fs::perms(0755));
  }
  fmt::print("{} holds a students' copy, without solutions.\n", base::printable(folder.string()));
}

void submit(const Project& project, const Path& zip, const Words& exercises) {
  require_zip_name(zip);
  std::vector<ZipEntry> entries;
  for (const Exercise* exercise : project.select(exercises.empty() ? Words{"all"} : exercises)) {
    if (exercises.empty() && !fs::exists(exercise->student_file())) continue;
    const std::string source = base::read_file(workbook::source_of(*exercise, false));
    const bool untouched = is_skeleton(*exercise, source);
    if (untouched && exercises.empty()) continue;
    entries.push_back({Path(exercise->name) / exercise->file_name, source});
    fmt::print("  {}{}\n", entries.back().name, untouched ? " (still the skeleton)" : "");
  }
  if (entries.empty()) throw std::runtime_error("no exercise's file differs from its skeleton");
  write_zip(zip, entries);
  fmt::print("Hand in {}\n", base::printable(zip.string()));
}

void gradescope(const Project& project, const Path& zip, const Words& exercises,
                const Path& points_file) {
  require_zip_name(zip);
  std::vector<ZipEntry> entries = students_copy(project, exercises);
  for (ZipEntry& entry : entries) entry.name.insert(0, "workbook/");
  for (const char* script : {"setup.sh", "run_autograder"}) {
    entries.push_back(
        {script, base::read_file(project.root() / "tools/workbook/course/gradescope" / script),
         true});
  }
  const Points points(project, points_file);
  std::string lines;
  double most = 0;
  for (const Exercise* exercise : project.select(exercises)) {
    lines += fmt::format("{}: [{}]\n", exercise->name, fmt::join(points.of_steps(*exercise), ", "));
    most += points.most(*exercise);
  }
  entries.push_back({"points.yaml", lines});
  write_zip(zip, entries);
  fmt::print("Upload {} as the autograder of an assignment of {:g} points.\n",
             base::printable(zip.string()), most);
}

}  // namespace course
