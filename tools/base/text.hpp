// Small helpers for text that is read from files or shown on a terminal.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace base {

// The lines without their endings, which may be LF or CRLF. The views point into `text`.
std::vector<std::string_view> split_lines(std::string_view text);

// With `to` in every place of `from`, which must not be empty.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

std::string_view trimmed(std::string_view text);
std::string_view without_bom(std::string_view text);

// Escapes control characters other than newline and tab, so that a terminal shows them as text.
std::string printable(std::string_view text);

// Of the ASCII letters.
std::string lower_case(std::string_view text);

// As the text of an HTML or XML element or attribute.
std::string markup_text(std::string_view text);

// "1 block", "3 blocks".
std::string counted(std::size_t count, std::string_view noun);

// Sixteen hexadecimal digits that change with `bytes`. It tells edits apart and is no signature.
std::string fingerprint(std::string_view bytes);

enum class Style { bold = 1, dim = 2, red = 31, green = 32, yellow = 33 };

// True for a terminal, unless NO_COLOR is set or the terminal is dumb.
bool wants_colour(std::FILE* stream);
std::string styled(std::string_view text, Style style, bool colour);

}  // namespace base
