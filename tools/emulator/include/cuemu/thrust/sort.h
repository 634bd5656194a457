// Sorting, by merging in temporary storage. It is always stable, as it is on a GPU.
#pragma once

#include <cuemu/thrust/call.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda::detail {

// Sorts `from`, and returns whichever of the two arrays then holds the items.
template <typename Item, typename Before>
Item* merge_sort(Item* from, Item* to, ptrdiff_t count, Before before) {
  for (ptrdiff_t length = 1; length < count; length *= 2) {
    for (ptrdiff_t start = 0; start < count; start += 2 * length) {
      const ptrdiff_t middle = start + length < count ? start + length : count;
      const ptrdiff_t end = middle + length < count ? middle + length : count;
      for (ptrdiff_t next = start, left = start, right = middle; next < end; ++next) {
        const bool take_right = left == middle || (right < end && before(from[right], from[left]));
        new (to + next) Item(from[take_right ? right++ : left++]);
      }
    }
    Item* const merged = to;
    to = from;
    from = merged;
  }
  return from;
}

// `take(i)` makes an item of element i, and `put(i, item)` stores one there.
template <typename Item, typename Policy, typename Before, typename Take, typename Put,
          typename... Arguments>
void sort_items(const char* name, execution_policy<Policy>& policy, ptrdiff_t count, Before before,
                Take take, Put put, const Arguments&... arguments) {
  if (count <= 0) return;
  const Temporary<Item, Policy> storage(policy, 2 * count);
  Call(name, detail::place_of(policy), arguments...)
      .launch(1, [=, items = storage.get()](ptrdiff_t) {
        for (ptrdiff_t i = 0; i < count; ++i) new (items + i) Item(take(i));
        const Item* sorted = detail::merge_sort(items, items + count, count, before);
        for (ptrdiff_t i = 0; i < count; ++i) put(i, sorted[i]);
      });
}

// Thrust's other sorts call these two.
template <typename Policy, typename Keys, typename Compare>
void stable_sort(execution_policy<Policy>& policy, Keys first, Keys last, Compare compare) {
  using Key = ValueOf<Keys>;
  const auto keys = detail::unwrap(first);
  detail::sort_items<Key>(
      "stable_sort", policy, detail::length_of(first, last), compare,
      [keys](ptrdiff_t i) { return Key(*(keys + i)); },
      [keys](ptrdiff_t i, const Key& key) { *(keys + i) = key; }, first, last, compare);
}

template <typename Policy, typename Keys, typename Values, typename Compare>
void stable_sort_by_key(execution_policy<Policy>& policy, Keys first, Keys last, Values first_value,
                        Compare compare) {
  struct Item {
    ValueOf<Keys> key;
    ValueOf<Values> value;
  };
  const auto keys = detail::unwrap(first);
  const auto values = detail::unwrap(first_value);
  detail::sort_items<Item>(
      "stable_sort_by_key", policy, detail::length_of(first, last),
      [compare](Item& a, Item& b) mutable { return compare(a.key, b.key); },
      [=](ptrdiff_t i) { return Item{ValueOf<Keys>(*(keys + i)), ValueOf<Values>(*(values + i))}; },
      [=](ptrdiff_t i, const Item& item) {
        *(keys + i) = item.key;
        *(values + i) = item.value;
      },
      first, last, first_value, compare);
}

}  // namespace system::cuda::detail
THRUST_NAMESPACE_END
