#include "tools/workbook/commands/warp_picture.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "tools/base/text.hpp"

namespace workbook {
namespace {

constexpr int word_bytes = 4;
constexpr int row_words = 32;
constexpr int sector_words = 8;
constexpr int untouched = -1;

using Row = std::array<int, row_words>;    // the first lane on each word
using Rows = std::map<std::int64_t, Row>;  // by the offset of their first byte

Rows rows_of(const emu::WarpSample& sample) {
  Rows rows;
  Row empty;
  empty.fill(untouched);
  for (int lane = 0; lane < std::ssize(sample.offsets); ++lane) {
    const std::int64_t offset = sample.offsets[lane];
    if (offset < 0) continue;
    for (auto word = offset / word_bytes; word * word_bytes < offset + sample.width; ++word) {
      Row& row = rows.try_emplace(word / row_words * row_words * word_bytes, empty).first->second;
      if (row[word % row_words] == untouched) row[word % row_words] = lane;
    }
  }
  return rows;
}

bool sector_touched(const Row& row, int word) {
  const int* first = row.data() + word / sector_words * sector_words;
  return std::any_of(first, first + sector_words, [](int lane) { return lane != untouched; });
}

// In sectors of global memory, or passes over shared memory.
struct Cost {
  int actual = 0, least = 0;
};

Cost cost_of(const emu::WarpSample& sample) {
  int sectors = 0;
  int words = 0;
  std::array<int, row_words> words_in_bank{};
  for (const auto& [offset, row] : rows_of(sample)) {
    for (int word = 0; word < row_words; ++word) {
      words += row[word] != untouched;
      words_in_bank[word] += row[word] != untouched;
      sectors += word % sector_words == 0 && sector_touched(row, word);
    }
  }
  if (sample.shared) return {std::ranges::max(words_in_bank), (words + row_words - 1) / row_words};
  return {sectors, (words + sector_words - 1) / sector_words};
}

const char* legend_of(const emu::WarpSample& sample) {
  return sample.shared ? "A column is a bank, which serves one word a pass. Numbers are lanes."
                       : "Memory moves in sectors of 8 words. Numbers are lanes.";
}

}  // namespace

double waste_of(const emu::WarpSample& sample) {
  const Cost cost = cost_of(sample);
  return cost.least == 0 ? 0 : static_cast<double>(cost.actual) / cost.least;
}

std::string caption_of(const emu::WarpSample& sample) {
  const Cost cost = cost_of(sample);
  const char* unit = sample.shared ? (cost.actual == 1 ? "pass" : "passes")
                                   : (cost.actual == 1 ? "sector" : "sectors");
  return fmt::format("one warp's {} {}: {} a lane, {} {}{}",
                     sample.store ? "store to" : "load from", sample.buffer,
                     base::counted(sample.width, "byte"), cost.actual, unit,
                     cost.actual > cost.least ? fmt::format(" where {} would do", cost.least) : "");
}

std::string warp_text(const emu::WarpSample& sample) {
  constexpr std::size_t most_rows = 6;
  const Rows rows = rows_of(sample);
  std::string text;
  std::size_t drawn = 0;
  for (const auto& [offset, row] : rows) {
    if (drawn++ == most_rows) break;
    text += fmt::format("{:>8} ", fmt::format("+{}", offset));
    for (int word = 0; word < row_words; ++word) {
      text += word % sector_words == 0 && (word == 0 || !sample.shared) ? "|" : " ";
      const char* idle = sample.shared || sector_touched(row, word) ? " ." : "  ";
      text += row[word] == untouched ? idle : fmt::format("{:2}", row[word]);
    }
    text += "|\n";
  }
  if (rows.size() > most_rows)
    text += fmt::format("{:9}and {} more rows\n", "", rows.size() - most_rows);
  return text + fmt::format("{:9}{}{}\n", "", legend_of(sample),
                            sample.shared ? "" : " Dots are moved in vain.");
}

std::string warp_svg(const emu::WarpSample& sample) {
  constexpr int cell = 22;
  constexpr int left = 90;
  const auto label = [](int x, int y, std::string_view style, std::string_view text) {
    return fmt::format(R"(<text x="{}" y="{}" {}>{}</text>)", x, y, style, base::markup_text(text));
  };
  std::string body = label(12, 24, R"(font-size="15")", caption_of(sample));
  int top = 40;
  for (const auto& [offset, row] : rows_of(sample)) {
    body += label(left - 8, top + 15, R"(text-anchor="end")", fmt::format("byte {}", offset));
    for (int word = 0; word < row_words; ++word) {
      const int x = left + word * cell + (sample.shared ? 0 : word / sector_words * 6);
      const bool used = row[word] != untouched;
      const bool in_vain = !sample.shared && sector_touched(row, word);
      body += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>)", x, top,
                          cell - 1, cell - 1,
                          used      ? "#9cc7f0"
                          : in_vain ? "#f5b97f"
                                    : "#eee");
      if (used) {
        body += label(x + cell / 2, top + 15, R"(text-anchor="middle")", std::to_string(row[word]));
      }
    }
    body += "\n";
    top += cell + 2;
  }
  body +=
      label(left, top + 16, "",
            std::string(legend_of(sample)) + (sample.shared ? "" : " Orange is moved in vain."));
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" font-family="sans-serif" )"
      R"(font-size="11"><rect width="100%" height="100%" fill="white"/>{}</svg>)"
      "\n",
      left + row_words * cell + 30, top + 30, body);
}

}  // namespace workbook
