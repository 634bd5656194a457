// Parses what the compilers print.
#include "tools/compiler/diagnostics.hpp"

#include <charconv>

#include "tools/base/text.hpp"

namespace compiler {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// Takes a number and the sign before it from the end of `text`.
std::optional<int> take_number(std::string_view& text, char sign) {
  const std::size_t at = text.find_last_not_of("0123456789");
  if (at == npos || at + 1 == text.size() || text[at] != sign) return std::nullopt;
  int number = 0;
  std::from_chars(text.data() + at + 1, text.data() + text.size(), number);
  text = text.substr(0, at);
  return number;
}

base::Location location(std::string_view file, int line) {
  return {normal_path(file), line};
}

// "file:line:column", "file:line" or nvcc's "file(line)". A tool's name gives no place.
base::Location parse_place(std::string_view place) {
  if (place.ends_with(')')) {
    place.remove_suffix(1);
    const std::optional<int> line = take_number(place, '(');
    return line ? location(place, *line) : base::Location{};
  }
  const std::optional<int> last = take_number(place, ':');
  if (!last) return {};
  const int line = take_number(place, ':').value_or(*last);
  return location(place, line);
}

class Parser {
 public:
  void read(std::string_view line) {
    if (line.starts_with(' ') || line.starts_with("In file included from ")) {
      read_context(base::trimmed(line));
    } else if (!read_linker(line) && !read_message(line)) {
      read_gcc_instantiation(line);
    }
  }

  std::vector<Diagnostic> diagnostics;

 private:
  // "PLACE: error: text", "PLACE: warning #177-D: text", "ptxas fatal   : text".
  bool read_message(std::string_view line) {
    std::size_t at = npos;
    std::string_view label;
    for (const std::string_view candidate : {": error", ": fatal error", ": catastrophic error",
                                             ": warning", ": note", " error   ", " fatal   "}) {
      if (const std::size_t found = line.find(candidate); found < at) {
        at = found;
        label = candidate;
      }
    }
    const std::size_t text = at == npos ? npos : line.find(": ", at + label.size());
    if (text == npos) return false;
    const base::Location where = parse_place(line.substr(0, at));
    std::string message(base::trimmed(line.substr(text + 2)));
    if (label == ": note") {
      if (!diagnostics.empty()) diagnostics.back().notes.push_back({where, std::move(message)});
    } else if (!message.starts_with("linker command failed") &&
               !message.starts_with("ld returned") && !message.starts_with("too many errors")) {
      diagnostics.push_back({where, label != ": warning", std::move(message), std::move(pending_)});
    }
    pending_.clear();
    return true;
  }

  // "ld: file:12: undefined reference to `name'", where gcc puts a section after the line.
  bool read_linker(std::string_view line) {
    for (const std::string_view fault : {"undefined reference to ", "multiple definition of "}) {
      const std::size_t at = line.find(fault);
      if (at == npos) continue;
      std::string_view place = line.substr(0, line.rfind(':', at));
      if (const std::size_t tool = place.find("ld: "); tool != npos) place.remove_prefix(tool + 4);
      const std::string_view message =
          line.substr(at, line.find_first_of(";:", line.find('\'', at)) - at);
      diagnostics.push_back(
          {parse_place(place.substr(0, place.rfind(":("))), true, replaced(message, "`", "'")});
      return true;
    }
    return false;
  }

  void read_context(std::string_view line) {
    constexpr std::string_view included = "In file included from ";
    if (line.starts_with(included)) {
      const std::string_view place =
          line.substr(included.size(), line.size() - included.size() - 1);
      pending_.insert(pending_.begin(), {parse_place(place), "included here"});
    }
    // nvcc: instantiation of "f" at line 12 of file
    const std::size_t at = line.rfind(" at line ");
    if (at == npos || diagnostics.empty() || !line.contains(" of \"")) return;
    const std::size_t of = line.find(" of ", at);
    const std::vector<base::Related>& notes = diagnostics.back().notes;
    const std::string previous =
        notes.empty() ? diagnostics.back().where.file : notes.back().where.file;
    int number = 0;
    std::from_chars(line.data() + at + 9, line.data() + line.size(), number);
    diagnostics.back().notes.push_back(
        {location(of == npos ? previous : line.substr(of + 4), number), "instantiated here"});
  }

  void read_gcc_instantiation(std::string_view line) {
    const std::size_t at = line.find(":   required from");
    if (at != npos) pending_.push_back({parse_place(line.substr(0, at)), "instantiated here"});
  }

  std::vector<base::Related> pending_;  // context that comes before its message
};

}  // namespace

std::vector<Diagnostic> parse_diagnostics(std::string_view output) {
  Parser parser;
  for (const std::string_view line : base::split_lines(output)) parser.read(line);
  return std::move(parser.diagnostics);
}

std::string_view quoted_name(std::string_view message) {
  const std::size_t open = message.find_first_of("'\"");
  const std::size_t close = open == npos ? npos : message.find(message[open], open + 1);
  return close == npos ? std::string_view() : message.substr(open + 1, close - open - 1);
}

}  // namespace compiler
