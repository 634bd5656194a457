#include "tools/emulator/runtime/races/knowledge.hpp"

#include <algorithm>
#include <utility>

namespace emu {

// An immutable treap. Priorities come from the keys, so equal sets of keys have equal shapes.
struct Knowledge::Node {
  Actor actor;
  Time time;
  std::shared_ptr<const Node> left, right;
};

namespace {

using Tree = std::shared_ptr<const Knowledge::Node>;

// One to one, so no two actors tie.
std::uint64_t priority(Actor actor) {
  for (int round = 0; round < 2; ++round) actor = (actor ^ actor >> 31) * 0x9e3779b97f4a7c15;
  return actor;
}

bool holds(const Tree& tree, Time time, const Tree& left, const Tree& right) {
  return tree->time == time && tree->left == left && tree->right == right;
}

Tree rebuilt(const Tree& tree, Time time, Tree left, Tree right) {
  if (holds(tree, time, left, right)) return tree;
  return std::make_shared<const Knowledge::Node>(
      Knowledge::Node{tree->actor, time, std::move(left), std::move(right)});
}

// The parts below and above an actor that the tree does not hold.
std::pair<Tree, Tree> split(const Tree& tree, Actor actor) {
  if (tree == nullptr) return {};
  if (actor < tree->actor) {
    auto [below, above] = split(tree->left, actor);
    return {std::move(below), rebuilt(tree, tree->time, std::move(above), tree->right)};
  }
  auto [below, above] = split(tree->right, actor);
  return {rebuilt(tree, tree->time, tree->left, std::move(below)), std::move(above)};
}

Tree unite(const Tree& a, const Tree& b) {
  if (a == nullptr || a == b) return b;
  if (b == nullptr) return a;
  if (a->actor == b->actor) {
    const Time time = std::max(a->time, b->time);
    Tree left = unite(a->left, b->left);
    Tree right = unite(a->right, b->right);
    return holds(b, time, left, right) ? b : rebuilt(a, time, std::move(left), std::move(right));
  }
  if (priority(a->actor) > priority(b->actor)) {
    const auto [below, above] = split(b, a->actor);
    return rebuilt(a, a->time, unite(a->left, below), unite(a->right, above));
  }
  const auto [below, above] = split(a, b->actor);
  return rebuilt(b, b->time, unite(below, b->left), unite(above, b->right));
}

}  // namespace

Time Knowledge::of(Actor actor) const {
  const Node* node = root_.get();
  while (node != nullptr && node->actor != actor) {
    node = (actor < node->actor ? node->left : node->right).get();
  }
  return node == nullptr ? 0 : node->time;
}

void Knowledge::learn(Actor actor, Time time) {
  if (of(actor) >= time) return;
  root_ = unite(root_, std::make_shared<const Node>(Node{actor, time, nullptr, nullptr}));
}

void Knowledge::merge(const Knowledge& other) {
  root_ = unite(root_, other.root_);
}

}  // namespace emu
