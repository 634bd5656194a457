#include "tools/emulator/runtime/running.hpp"

#include <mutex>

bool cuemu::in_device_code() {
  return emu::caller.side == emu::Side::kernel || emu::caller.side == emu::Side::algorithm;
}

namespace emu {

constinit thread_local Caller caller;
constinit Running running;
Order order;

namespace {
std::recursive_mutex runtime_mutex;
}

RuntimeLock::RuntimeLock() {
  runtime_mutex.lock();
}

RuntimeLock::~RuntimeLock() {
  runtime_mutex.unlock();
}

}  // namespace emu
