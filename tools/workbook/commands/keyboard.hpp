// Single key presses from the terminal, which is put back as it was however the program ends.
#pragma once

#include <chrono>
#include <optional>

namespace workbook {

class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  // Empty if none came in that time, and always once standard input has ended.
  std::optional<char> wait_for_key(std::chrono::milliseconds patience);

 private:
  bool ended_ = false;
};

}  // namespace workbook
