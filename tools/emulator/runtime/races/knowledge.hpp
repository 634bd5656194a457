// A vector clock: for each actor, the time before which its accesses are known to have happened.
#pragma once

#include <cstdint>
#include <memory>

namespace emu {

using Time = std::uint64_t;
using Actor = std::uint64_t;  // a stream, a grid, a block, a warp or a thread

// Copies share their structure, and merging skips what is shared. So a counter that every block of
// a grid releases and acquires costs a logarithm for each block, not the number of blocks.
class Knowledge {
 public:
  struct Node;

  bool empty() const { return root_ == nullptr; }
  Time of(Actor actor) const;  // 0 when nothing is known

  void learn(Actor actor, Time time);
  void learn(const Knowledge& other) {
    if (other.root_ != nullptr && other.root_ != root_) merge(other);
  }

 private:
  void merge(const Knowledge& other);

  std::shared_ptr<const Node> root_;
};

}  // namespace emu
