#include "tools/workbook/core/card.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/process.hpp"
#include "tools/compiler/compiler.hpp"

namespace workbook {
namespace {

// From the driver API's CUdevice_attribute.
constexpr int compute_capability_major = 75;
constexpr int compute_capability_minor = 76;

// The driver's version, and then a line for each card: architecture, bytes and name.
std::string describe_driver() {
  void* library = dlopen("libcuda.so.1", RTLD_NOW);
  if (library == nullptr) return "0";
  const auto call = [library]<typename... Arguments>(const char* name, Arguments... arguments) {
    const auto function = reinterpret_cast<int (*)(Arguments...)>(dlsym(library, name));
    return function != nullptr && function(arguments...) == 0;
  };
  int version = 0;
  int count = 0;
  call("cuDriverGetVersion", &version);
  std::string text = fmt::format("{}\n", version);
  if (!call("cuInit", 0U) || !call("cuDeviceGetCount", &count)) return text;
  for (int ordinal = 0; ordinal < count; ++ordinal) {
    std::array<char, 256> name{};
    int device = 0;
    int major = 0;
    int minor = 0;
    std::size_t bytes = 0;
    if (call("cuDeviceGet", &device, ordinal) &&
        call("cuDeviceGetName", name.data(), static_cast<int>(name.size()), device) &&
        call("cuDeviceGetAttribute", &major, compute_capability_major, device) &&
        call("cuDeviceGetAttribute", &minor, compute_capability_minor, device) &&
        call("cuDeviceTotalMem_v2", &bytes, device)) {
      text += fmt::format("sm_{}{} {} {}\n", major, minor, bytes, name.data());
    }
  }
  return text;
}

// In a process of its own: one that has started CUDA cannot fork children that use it.
Driver ask_driver() {
  base::Pipe pipe;
  const pid_t pid = base::fork_dependent(false);
  if (pid == 0) {
    const std::string text = describe_driver();
    _exit(write(pipe.writer.get(), text.data(), text.size()) > 0 ? 0 : 1);
  }
  pipe.writer = base::Descriptor();
  std::string text;
  while (base::read_some(pipe.reader.get(), text, text.max_size())) continue;
  base::wait_for(pid);

  Driver found;
  std::istringstream lines(text);
  lines >> found.cuda_version;
  for (Card card;
       std::getline(lines >> card.architecture >> card.memory_bytes >> std::ws, card.name);) {
    found.cards.push_back(card);
  }
  return found;
}

}  // namespace

const Driver& driver() {
  static const Driver instance = ask_driver();
  return instance;
}

std::optional<Card> usable_card() {
  if (!compiler::toolchain().nvcc || driver().cards.empty()) return std::nullopt;
  return driver().cards.front();
}

Card required_card() {
  if (const std::optional<Card> card = usable_card()) return *card;
  throw std::runtime_error(fmt::format(
      "this needs {}; ./workbook doctor says more",
      driver().cards.empty() ? "an NVIDIA GPU, and none was found" : "the CUDA Toolkit's nvcc"));
}

}  // namespace workbook
