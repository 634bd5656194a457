// An array that a trial hands to the student's function, and its contents before and after.
#pragma once

#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "checks/support/request.hpp"

namespace check {

// Outputs and guard zones start as this byte. As a number of any type it is no likely result.
constexpr std::byte poison{0xDB};

struct Placement {
  Space space = Space::device;
  std::size_t offset = 0;  // elements between the allocation's aligned start and the buffer's
  std::size_t width = 0;   // of a row, for 2D data: failures then name (x, y) and come as pictures
};

enum class Role { input, output, updated };

struct Storage {
  std::string name;
  Role role = Role::input;
  Placement placement;
  std::size_t element_bytes = 1;
  std::vector<std::byte> before, after;
  int index = 0;  // among the trial's buffers
};

// A view of a Storage, valid while its trial lives.
template <typename T>
class Buffer {
 public:
  explicit Buffer(const Storage& storage, std::vector<std::string> part_names = {})
      : storage_(&storage), part_names_(std::move(part_names)) {}

  std::size_t bytes() const { return storage_->before.size(); }
  std::size_t size() const { return bytes() / sizeof(T); }
  std::vector<T> before() const { return elements(storage_->before); }
  std::vector<T> after() const { return elements(storage_->after); }

  // The same bytes as numbers, to compare an array of structs part by part. A struct of several
  // needs a name for each.
  template <typename Part>
  Buffer<Part> as(const std::vector<std::string>& part_names = {}) const {
    return Buffer<Part>(*storage_, part_names);
  }

  const Storage& storage() const { return *storage_; }
  const std::vector<std::string>& part_names() const { return part_names_; }

 private:
  static std::vector<T> elements(const std::vector<std::byte>& bytes) {
    std::vector<T> values(bytes.size() / sizeof(T));
    if (!bytes.empty()) std::memcpy(static_cast<void*>(values.data()), bytes.data(), bytes.size());
    return values;
  }

  const Storage* storage_;
  std::vector<std::string> part_names_;
};

}  // namespace check
