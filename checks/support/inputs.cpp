#include "checks/support/inputs.hpp"

#include <random>

#include "checks/support/step.hpp"

namespace check {

std::uint64_t random_bits() {
  static std::mt19937_64 engine(settings().seed * 100 + settings().step);
  return engine();
}

std::size_t ragged(std::size_t about) {
  return random_value(about, about + about / 4) | 1;
}

std::vector<std::size_t> sizes(std::size_t many) {
  return {ragged(1100), 2048, 2 * ragged(300), 33, 2, 1, 0, ragged(on_gpu() ? 32 * many : many)};
}

}  // namespace check
