#include "tools/emulator/runtime/settings.hpp"

#include <charconv>
#include <cstdlib>
#include <string_view>

#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {
namespace {

void read_setting(Setting& setting, std::uint64_t least, std::uint64_t most) {
  const char* const value = std::getenv(setting.variable);
  if (value == nullptr || *value == '\0') return;
  const std::string_view text = value;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), setting.value);
  if (error == std::errc() && end == text.end() && setting.value >= least &&
      setting.value <= most) {
    return;
  }
  fatal({.kind = Kind::unsupported,
         .message = fmt::format("{} is set to \"{}\"", setting.variable, text),
         .detail = fmt::format("It takes a whole number from {} to {}.", least, most)});
}

Settings read_settings() {
  Settings result;
  read_setting(result.profile, 0, 1);
  read_setting(result.devices, 1, most_devices);
  read_setting(result.max_memory, 1, 1 << 20);
  for (Setting* limit : {&result.max_threads, &result.max_steps, &result.max_work}) {
    read_setting(*limit, 1, 1'000'000'000'000'000'000);
  }
  return result;
}

}  // namespace

const Settings& settings() {
  static const Settings result = read_settings();
  return result;
}

}  // namespace emu
