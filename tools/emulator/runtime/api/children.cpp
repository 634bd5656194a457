#include "tools/emulator/runtime/api/children.hpp"

#include <deque>
#include <list>
#include <map>
#include <utility>

#include "tools/emulator/runtime/reports/findings.hpp"

namespace emu {
namespace {

constexpr int deepest_nesting = 10000;

struct Node {
  Task* task;
  Node* parent = nullptr;
  Runner run;
  std::size_t waits = 0;  // for earlier work in its stream
  std::size_t open = 1;   // itself, and its children that have not completed
  std::vector<Node*> followers;
  std::list<Node*> tails;
};

struct ChildStream {
  Actor actor = order.new_actor();
  std::vector<Node*> latest;  // what its next work waits for
};

std::deque<Node> nodes;
std::deque<Node*> ready;
Node* current = nullptr;
std::size_t pending = 0;

// Of the running grid. Each block has a default stream of its own.
std::map<std::uint64_t, ChildStream> block_streams;
std::deque<ChildStream> named_streams;
std::map<cudaEvent_t, std::vector<Node*>> child_events;

constexpr std::uintptr_t first_handle = std::uintptr_t{1} << 32;

ChildStream* find_child_stream(cudaStream_t handle) {
  if (handle == nullptr || handle == cudaStreamLegacy || handle == cudaStreamPerThread) {
    return &block_streams[order.block().index];
  }
  const std::uintptr_t index = address_of(handle) - first_handle;
  return index < named_streams.size() ? &named_streams[index] : nullptr;
}

// One part of the node is done. When all are, its next tail launch runs, or else it completes.
void leave(Node* node) {
  for (; node != nullptr && --node->open == 0; node = node->parent) {
    if (!node->tails.empty()) {
      Node* const tail = node->tails.front();
      node->tails.pop_front();
      tail->task->before.learn(order.so_far(*node->task));
      ++node->open;
      return ready.push_back(tail);
    }
    for (Node* follower : node->followers) {
      follower->task->before.learn(order.complete(*node->task));
      if (--follower->waits == 0) ready.push_back(follower);
    }
  }
}

void run_node(Node& node, const Runner& run) {
  current = &node;
  run_task(*node.task, run);
  block_streams.clear();
  named_streams.clear();
  child_events.clear();
  leave(&node);
}

}  // namespace

void run_with_children(Task& task, const Runner& run) {
  run_node(nodes.emplace_back(Node{&task}), run);
  while (!ready.empty()) {
    Node& node = *ready.front();
    ready.pop_front();
    --pending;
    run_node(node, std::exchange(node.run, nullptr));
  }
  nodes.clear();
}

bool add_child(cudaStream_t handle, Work work, Runner run) {
  const bool alone = handle == cudaStreamTailLaunch || handle == cudaStreamFireAndForget;
  ChildStream* const stream = alone ? nullptr : find_child_stream(handle);
  if (!alone && stream == nullptr) return false;
  work.depth = running.work->depth + 1;
  work.device = running.work->device;
  work.stream = running.work->stream;
  if (work.depth > deepest_nesting) {
    fatal(finding_at(work.stack, Kind::endless_loop, "these launches seem never to end",
                     fmt::format("Child grids are nested {} deep. Does the recursion have a case "
                                 "that stops it?",
                                 deepest_nesting)));
  }
  Task& task =
      order.add_task(alone ? order.new_actor() : stream->actor, current->task, intern(work));
  task.before = order.snapshot();
  Node& node = nodes.emplace_back(Node{&task, current, std::move(run)});
  ++pending;
  if (handle == cudaStreamTailLaunch) {
    current->tails.push_back(&node);
    return true;
  }
  ++current->open;
  if (stream != nullptr) {
    for (Node* earlier : std::exchange(stream->latest, {&node})) {
      earlier->followers.push_back(&node);
      ++node.waits;
    }
  }
  if (node.waits == 0) ready.push_back(&node);
  return true;
}

cudaStream_t create_child_stream() {
  named_streams.emplace_back();
  return reinterpret_cast<cudaStream_t>(first_handle + named_streams.size() - 1);
}

void record_child_event(cudaEvent_t event, cudaStream_t handle) {
  if (const ChildStream* const stream = find_child_stream(handle))
    child_events[event] = stream->latest;
}

void wait_for_child_event(cudaStream_t handle, cudaEvent_t event) {
  if (ChildStream* const stream = find_child_stream(handle)) {
    stream->latest.insert(stream->latest.end(), child_events[event].begin(),
                          child_events[event].end());
  }
}

std::size_t pending_children() {
  return pending;
}

}  // namespace emu
