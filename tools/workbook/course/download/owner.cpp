#include "tools/workbook/course/download/owner.hpp"

#include <optional>
#include <string_view>

#include "tools/workbook/course/download/archive.hpp"

namespace course {
namespace {

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

// Removes the text up to the next underscore, and returns it.
std::string_view take_part(std::string_view& text) {
  const std::size_t end = text.find('_');
  const std::string_view part = text.substr(0, end);
  text.remove_prefix(end == std::string::npos ? text.size() : end + 1);
  return part;
}

std::optional<Owner> moodle_owner(const std::string& top) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t at = top.find(marker);
  const std::size_t split =
      at == std::string::npos || at == 0 ? std::string::npos : top.rfind('_', at - 1);
  if (split == std::string::npos || !is_number(top.substr(split + 1, at - split - 1)))
    return std::nullopt;
  std::string_view rest = std::string_view(top).substr(at + marker.size());
  take_part(rest);  // "file" or "onlinetext"
  return Owner{Owner::System::moodle, top.substr(split + 1, at - split - 1), top.substr(0, split),
               std::string(rest)};
}

std::optional<Owner> canvas_owner(std::string_view rest) {
  Owner owner{Owner::System::canvas};
  while (!rest.empty()) {
    const std::string_view part = take_part(rest);
    if (is_number(part) ? !owner.name.empty() : owner.name == "anon") {
      owner.id = part;
      std::string_view file = rest;
      const bool typed_in = file == "text.html" || file == "link.html";
      if (typed_in || (is_number(take_part(file)) && !file.empty())) {
        owner.file = file;
        return owner;
      }
    }
    if (part == "LATE") {
      owner.late = true;
    } else {
      owner.name.append(owner.name.empty() ? "" : "_").append(part);
    }
  }
  return std::nullopt;
}

}  // namespace

Owner owner_of(const std::string& top, bool is_folder) {
  if (const auto owner = moodle_owner(top)) return *owner;
  if (is_folder) return {.id = top, .name = top};
  if (const auto owner = canvas_owner(top)) return *owner;
  const std::string stem = archive_stem(top).value_or(top);
  return {.id = stem, .name = stem, .file = top};
}

}  // namespace course
