#include "tools/workbook/course/download/submission.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "tools/base/text.hpp"

namespace course {
namespace {

constexpr std::size_t most_source_bytes = 1 << 20;
constexpr std::size_t most_archive_bytes = 32 << 20;
constexpr std::uint64_t most_bytes = 512 << 20;
constexpr std::uint64_t most_entries = 20'000;
constexpr int deepest_archive = 2;
constexpr std::size_t most_names = 5;

struct Refused {
  std::string reason;
};

// So that an editor's habits make no difference between two files.
std::string plain_source(std::string_view source) {
  return base::replaced(base::without_bom(source), "\r\n", "\n");
}

bool leads_outside(const Path& path) {
  const Path normal = path.lexically_normal();
  return normal.is_absolute() || (!normal.empty() && *normal.begin() == "..");
}

// A student who hands in the whole workbook also hands in its skeletons and backups.
bool is_workbooks_own(const Path& path, const Exercise& exercise) {
  const std::string text = "/" + path.parent_path().string() + "/";
  return std::ranges::any_of(
      std::array{"/checks/" + exercise.name + "/", "/solutions/" + exercise.name + "/",
                 "/answers/" + exercise.name + "/", exercise.name + "/backups/"},
      [&](const std::string& part) { return text.contains(part); });
}

bool may_be_meant(const Project& project, const Path& path) {
  const std::string name = base::lower_case(path.filename().string());
  const auto in_its_folder = [&](const Exercise& exercise) {
    return path.parent_path().filename() == exercise.name;
  };
  const bool other_part = std::ranges::any_of(path.parent_path(), [](const Path& folder) {
    return folder == "tools" || folder == "notes" || folder == "checks" || folder == "solutions";
  });
  if (other_part ||
      (name == "main.cu" && std::ranges::any_of(project.exercises(), in_its_folder))) {
    return false;
  }
  return name.ends_with(".cu") || name.ends_with(".cpp") || name.contains(".cu.") ||
         name.ends_with(".rar") || name.ends_with(".7z");
}

// Also under another letter case, and with the "-1" that Canvas adds to a second upload.
const Exercise* exercise_of_file(const Project& project, const std::string& file_name) {
  std::string name = base::lower_case(file_name);
  if (!name.ends_with(".cu")) return nullptr;
  name.resize(name.size() - 3);
  const std::size_t dash = name.find_last_not_of("0123456789");
  if (dash != name.npos && dash + 1 < name.size() && name[dash] == '-') name.resize(dash);
  for (const Exercise& exercise : project.exercises()) {
    if (name + ".cu" == exercise.file_name) return &exercise;
  }
  return nullptr;
}

}  // namespace

bool is_skeleton(const Exercise& exercise, std::string_view source) {
  return plain_source(source) == plain_source(base::read_file(exercise.skeleton_file()));
}

bool is_litter(const Path& path) {
  return std::ranges::any_of(path, [](const Path& part) {
    return part == "__MACOSX" || (part.native().starts_with('.') && part != "." && part != "..");
  });
}

const std::map<Path, std::string>& Submission::versions(const Exercise& exercise) const {
  static const std::map<Path, std::string> none;
  const auto found = versions_.find(exercise.name);
  return found == versions_.end() ? none : found->second;
}

void Submission::add(const Entry& entry, int depth) {
  if (!refusal_.empty()) return;
  const std::string name = entry.path.string();
  try {
    bytes_ += std::min(entry.size, most_bytes + 1);
    if (++entries_ > most_entries || bytes_ > most_bytes) {
      throw Refused{
          fmt::format("it holds more than {} files or {} MiB", most_entries, most_bytes >> 20)};
    }
    if (leads_outside(entry.path)) throw Refused{name + " leads outside the submission"};
    if (is_litter(entry.path)) return;
    if (entry.type == Entry::Type::link && leads_outside(entry.path.parent_path() / entry.target)) {
      throw Refused{name + " is a link that leads outside the submission"};
    }
    if (entry.type != Entry::Type::file) return;

    if (archive_stem(name)) return open_archive(entry, depth);
    if (const Exercise* exercise = exercise_of_file(*project_, entry.path.filename())) {
      if (!is_workbooks_own(entry.path, *exercise)) keep(*exercise, entry);
    } else if (may_be_meant(*project_, entry.path)) {
      strays_.insert(name);
      if (strays_.size() > most_names) strays_.erase(std::prev(strays_.end()));
    }
  } catch (const Refused& refused) {
    refusal_ = refused.reason;
  } catch (const BadArchive& error) {
    if (refusal_.empty()) refusal_ = fmt::format("{} cannot be read: {}", name, error.what());
  }
}

void Submission::open_archive(const Entry& entry, int depth) {
  if (depth == deepest_archive) throw Refused{"its archives are nested more than two deep"};
  const std::optional<std::string> bytes = entry.read(most_archive_bytes);
  if (!bytes) {
    throw Refused{
        fmt::format("{} is larger than {} MiB", entry.path.string(), most_archive_bytes >> 20)};
  }
  visit_archive_bytes(*bytes, [&](const Entry& inner) {
    add(inner, depth + 1);
    if (!refusal_.empty()) throw Refused{refusal_};  // read no further
  });
}

void Submission::keep(const Exercise& exercise, const Entry& entry) {
  const std::optional<std::string> bytes = entry.read(most_source_bytes);
  if (!bytes) throw Refused{entry.path.string() + " is larger than 1 MiB"};
  const std::string source = plain_source(*bytes);
  std::map<Path, std::string>& versions = versions_[exercise.name];
  const Path kept = store_ / (exercise.name + "-" + base::fingerprint(source));
  if (versions.size() < most_names && versions.try_emplace(kept, entry.path.string()).second) {
    std::filesystem::create_directories(store_);
    base::write_scratch(kept, source);
  }
}

}  // namespace course
