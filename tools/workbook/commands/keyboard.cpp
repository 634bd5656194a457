#include "tools/workbook/commands/keyboard.hpp"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>

namespace workbook {
namespace {

termios original;
bool is_terminal = false;

void take_terminal(int /*signal*/ = 0) {
  termios keys = original;
  keys.c_lflag &= ~(ICANON | ECHO);
  if (is_terminal) tcsetattr(STDIN_FILENO, TCSANOW, &keys);
}

void restore_terminal() {
  if (is_terminal) tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

void restore_and_end(int signal) {
  restore_terminal();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

Keyboard::Keyboard() {
  is_terminal = tcgetattr(STDIN_FILENO, &original) == 0;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(signal, restore_and_end);
  std::signal(SIGCONT, take_terminal);  // after Ctrl-Z and fg
  take_terminal();
}

Keyboard::~Keyboard() {
  std::signal(SIGCONT, SIG_DFL);
  restore_terminal();
}

std::optional<char> Keyboard::wait_for_key(std::chrono::milliseconds patience) {
  pollfd input{ended_ ? -1 : STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, static_cast<int>(patience.count())) <= 0) return std::nullopt;
  char key = 0;
  ended_ = read(STDIN_FILENO, &key, 1) != 1;
  return ended_ ? std::nullopt : std::optional(key);
}

}  // namespace workbook
