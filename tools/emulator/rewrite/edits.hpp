// Changes to a text, gathered first and applied together.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>

namespace rewrite {

// Pieces are views into the text, such as tokens. No two may overlap, unless they are the same.
class Edits {
 public:
  explicit Edits(std::string_view text) : text_(text) {}

  void replace(std::string_view piece, std::string text) {
    change_at(piece).middle = std::move(text);
  }

  // Leaves a space, and the piece's line breaks.
  void erase(std::string_view piece) {
    replace(piece, " " + std::string(std::count(piece.begin(), piece.end(), '\n'), '\n'));
  }

  // A later insertion lies further from the piece than an earlier one.
  void insert_before(std::string_view piece, std::string_view text) {
    change_at(piece).before.insert(0, text);
  }
  void insert_after(std::string_view piece, std::string_view text) {
    change_at(piece).after += text;
  }

  std::string apply() const {
    std::string result;
    result.reserve(text_.size() + text_.size() / 8);
    std::size_t copied = 0;
    for (const auto& [offset, change] : changes_) {
      result.append(text_.substr(copied, offset - copied));
      result.append(change.before).append(change.middle).append(change.after);
      copied = offset + change.length;
    }
    return result.append(text_.substr(copied));
  }

 private:
  struct Change {
    std::size_t length;
    std::string before, middle, after;
  };

  Change& change_at(std::string_view piece) {
    const Change nothing{piece.size(), "", std::string(piece), ""};
    return changes_.try_emplace(piece.data() - text_.data(), nothing).first->second;
  }

  std::string_view text_;
  std::map<std::size_t, Change> changes_;
};

}  // namespace rewrite
