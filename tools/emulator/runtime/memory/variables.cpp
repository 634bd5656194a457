#include "tools/emulator/runtime/memory/variables.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "tools/emulator/runtime/api/launch.hpp"
#include "tools/emulator/runtime/reports/trace.hpp"
#include "tools/emulator/runtime/scheduler/scheduler.hpp"
#include "tools/emulator/runtime/settings.hpp"

namespace emu {
namespace {

struct Contents {
  std::vector<char> bytes;
  Written written;
  Shadow shadow;
};

Contents take_contents(Allocation& allocation) {
  return {{allocation.data(), allocation.data() + allocation.bytes()},
          std::move(allocation.written),
          std::move(allocation.shadow)};
}

void put_contents(Allocation& allocation, Contents contents) {
  // A const variable lies in read-only pages, and never differs.
  if (!std::equal(contents.bytes.begin(), contents.bytes.end(), allocation.data())) {
    std::copy(contents.bytes.begin(), contents.bytes.end(), allocation.data());
  }
  allocation.written = std::move(contents.written);
  allocation.shadow = std::move(contents.shadow);
}

// The block whose contents a shared variable holds, while that block is alive.
std::unordered_map<const Allocation*, const Block*> owners;
std::map<const Block*, std::map<const Allocation*, Contents>> set_aside;
std::vector<const Allocation*> owned;

Allocation* dynamic_shared = nullptr;
const cuemu::SharedDeclaration* latest_dynamic = nullptr;

struct DeviceVariable {
  Allocation* allocation;
  std::vector<char> initial;
  std::map<int, Contents> other_devices;

  Contents fresh() const {
    Contents contents{initial, Written(initial.size()), Shadow(initial.size(), false)};
    contents.written.set(0, initial.size());
    return contents;
  }
};

std::vector<DeviceVariable> device_variables;
int shown_device = 0;

[[gnu::noinline]] void* place_shared(cuemu::SharedDeclaration& declaration) {
  const RuntimeLock lock;
  const bool dynamic = declaration.bytes == 0;
  Allocation* allocation = dynamic ? dynamic_shared : nullptr;
  if (allocation == nullptr) {
    const std::size_t most = attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin);
    allocation = &allocate(dynamic ? most : declaration.bytes, Space::shared, Origin::shared, 0);
  }
  allocation->name = declaration.name;
  allocation->element_bytes = declaration.element_bytes;
  if (dynamic) {
    dynamic_shared = allocation;
    latest_dynamic = &declaration;
  }
  return declaration.storage = allocation->data();
}

}  // namespace

bool is_dynamic_shared(const Allocation& allocation) {
  return &allocation == dynamic_shared;
}

void claim_shared(Allocation& allocation) {
  const Block*& owner = owners[&allocation];
  if (owner == running.block) return;
  if (owner != nullptr) {
    set_aside[owner][&allocation] = take_contents(allocation);
  } else {
    owned.push_back(&allocation);
  }
  const bool was_owned = owner != nullptr;
  owner = running.block;
  if (const auto block = set_aside.find(owner); block != set_aside.end()) {
    if (auto node = block->second.extract(&allocation)) {
      return put_contents(allocation, std::move(node.mapped()));
    }
  }
  const std::size_t before = allocation.bytes();
  if (is_dynamic_shared(allocation)) {
    allocation.end = allocation.base + running.work->dynamic_shared_bytes;
  } else {
    note_static_shared(allocation.bytes());
  }
  // The shadow ignores what is older than the block, but one that was overtaken may find newer.
  const BlockClock& clock = running.block->clock;
  if (was_owned || clock.resumed != clock.start || allocation.bytes() != before) {
    allocation.written = Written(allocation.bytes());
    allocation.shadow = Shadow(allocation.bytes(), true);
  }
  allocation.written.assign(0, allocation.bytes(), false);
  poison(allocation.data(), allocation.bytes());
}

void drop_shared(const Block& block) {
  if (!set_aside.empty()) set_aside.erase(&block);
  std::erase_if(owned, [&](const Allocation* allocation) {
    const Block*& owner = owners[allocation];
    if (owner == &block) owner = nullptr;
    return owner == nullptr;
  });
}

void show_variables_of(int device) {
  if (device == shown_device) return;
  for (DeviceVariable& variable : device_variables) {
    variable.other_devices[shown_device] = take_contents(*variable.allocation);
    auto node = variable.other_devices.extract(device);
    put_contents(*variable.allocation, node ? std::move(node.mapped()) : variable.fresh());
    variable.allocation->device = device;
  }
  shown_device = device;
}

void reset_variables(int device) {
  show_variables_of(device);
  for (const DeviceVariable& variable : device_variables) {
    put_contents(*variable.allocation, variable.fresh());
  }
}

}  // namespace emu

void* cuemu::shared(SharedDeclaration* declaration) {
  const bool ready = declaration->bytes != 0 ? declaration->storage != nullptr
                                             : declaration == emu::latest_dynamic;
  return ready ? declaration->storage : emu::place_shared(*declaration);
}

bool cuemu::register_variable(const volatile void* address, size_t bytes, size_t element_bytes,
                              const char* name, Space space) {
  using namespace emu;
  const RuntimeLock lock;
  if (bytes == 0 || allocation_at(address_of(address)) != nullptr) return true;
  Allocation& allocation = adopt(address_of(address), bytes, space, Origin::variable);
  allocation.name = name;
  allocation.element_bytes = element_bytes;
  allocation.device = shown_device;
  if (space != Space::managed) {
    allocation.address_known = false;
    device_variables.push_back({&allocation, {allocation.data(), allocation.data() + bytes}});
  }
  return true;
}
