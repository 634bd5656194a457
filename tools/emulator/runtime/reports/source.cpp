#include "tools/emulator/runtime/reports/source.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "tools/base/files.hpp"
#include "tools/base/text.hpp"

namespace emu {
namespace {

constexpr std::size_t npos = std::string_view::npos;
using Names = std::vector<std::string>;

std::map<std::string, std::vector<std::string>> files;

bool in_name(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

std::string_view name_ending(std::string_view text) {
  text = base::trimmed(text);
  return text.substr(std::find_if_not(text.rbegin(), text.rend(), in_name).base() - text.begin());
}

// "d_in[k]" from "(void**)&d_in[k], bytes)".
std::string_view first_variable(std::string_view arguments) {
  std::string_view text = arguments.substr(0, arguments.find(','));
  const std::size_t start = std::min(text.find('&'), text.rfind("*)"));
  if (start != npos) text.remove_prefix(start);
  text.remove_prefix(std::min(text.size(), text.find_first_not_of("*)&( ")));
  return base::trimmed(text.substr(0, text.find(')')));
}

Names first_arguments(std::string_view line) {
  Names names;
  for (std::size_t open = line.find('('); open != npos; open = line.find('(', open + 1)) {
    const std::string_view function = name_ending(line.substr(0, open));
    if (function.starts_with("cudaMalloc") || function == "cudaHostAlloc" ||
        function == "cudaHostRegister") {
      names.emplace_back(first_variable(line.substr(open + 1)));
    }
  }
  return names;
}

// The names outside all brackets that are assigned to, or that follow a type or a comma.
Names declared_names(std::string_view line) {
  Names names;
  int depth = 0;
  bool in_initialiser = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char letter = line[at];
    if (depth == 0 && (letter == ',' || letter == ';')) in_initialiser = false;
    if (depth == 0 && !in_initialiser && (letter == '(' || letter == '{' || letter == '=')) {
      const std::string_view name = name_ending(line.substr(0, at));
      const std::string_view before = base::trimmed(line.substr(0, line.substr(0, at).rfind(name)));
      const bool follows_type = !before.empty() && !before.ends_with("return") &&
                                !before.ends_with("->") &&
                                (in_name(before.back()) || before.ends_with('>'));
      if (!name.empty() && (letter == '=' || follows_type || before.ends_with(','))) {
        names.emplace_back(name);
      }
      in_initialiser = letter == '=';
    }
    if (letter == '(' || letter == '{') ++depth;
    if (letter == ')' || letter == '}') --depth;
  }
  return names;
}

bool ends_statement(std::string_view text) {
  return text.empty() || text.starts_with('#') || text.ends_with("*/") ||
         name_ending(text) == "else" || std::string_view(";{})").contains(text.back());
}

bool has_word(const base::Location& where, int lines_on, std::string_view word) {
  return source_line(where.file, where.line + lines_on).contains(word);
}

}  // namespace

std::string source_line(const std::string& file, int line) {
  const auto [found, is_new] = files.try_emplace(file);
  std::vector<std::string>& lines = found->second;
  std::error_code error;
  if (is_new && std::filesystem::is_regular_file(file, error)) {
    const std::string text = base::try_read_file(file).value_or("");
    for (const std::string_view each : base::split_lines(base::without_bom(text))) {
      lines.emplace_back(base::trimmed(each.substr(0, each.find("//"))));
    }
  }
  return line >= 1 && static_cast<std::size_t>(line) <= lines.size() ? lines[line - 1] : "";
}

Names allocated_names(std::string_view line) {
  Names names = first_arguments(line);
  if (names.empty()) names = declared_names(line);
  std::erase(names, "");
  return names;
}

bool discards_result(std::string_view previous_line, std::string_view line,
                     std::string_view function) {
  const std::size_t at = line.find(function);
  if (at == npos) return false;
  const std::string_view before = base::trimmed(line.substr(0, at));
  // A bracket ends the head of an if or a loop, unless it is part of a larger expression.
  if (std::ranges::count(before, '(') > std::ranges::count(before, ')')) return false;
  if (before.ends_with(')') && !before.starts_with("for") && before.contains(" = ")) {
    return false;
  }
  return ends_statement(before.empty() ? previous_line : before);
}

bool updates_in_place(std::string_view line) {
  const std::size_t equals = line.rfind("= ");
  if (equals == npos || equals == 0) return line.contains("++") || line.contains("--");
  const std::string_view left = base::trimmed(line.substr(0, equals - 1));
  const std::size_t bracket = left.rfind('[');
  if (bracket == npos) return true;
  const std::string array = std::string(name_ending(left.substr(0, bracket))) + '[';
  const std::string element = array + std::string(left.substr(bracket + 1));
  for (std::size_t at = line.find(array, equals); at != npos; at = line.find(array, at + 1)) {
    if (!line.substr(at).starts_with(element)) return false;
  }
  return true;
}

bool waits_in_loop(const base::Location& where) {
  return has_word(where, 0, "while") || has_word(where, 0, "break") ||
         has_word(where, 1, "} while");
}

bool leads_to_compare_and_swap(const base::Location& where) {
  constexpr int reach = 4;
  for (int lines_on = 0; lines_on <= reach; ++lines_on) {
    if (has_word(where, lines_on, "compare_and_swap") ||
        has_word(where, lines_on, "compare_exchange")) {
      return true;
    }
  }
  return false;
}

}  // namespace emu
