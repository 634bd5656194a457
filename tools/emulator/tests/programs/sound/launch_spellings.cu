// Every way to write a launch. This one is a comment: add<<<1, 1>>>(1);
#include <cstdio>

__managed__ int total;

struct Pair {
  int first, second;
};
template <typename T>
struct Box {
  T value;
};

__global__ void add(int amount = 100) {
  atomicAdd(&total, amount);
}
__global__ void overloaded(Pair pair) {
  total += pair.first * pair.second;
}
__global__ void overloaded(const int* maybe) {
  total += maybe ? *maybe : 7;
}
extern "C" __global__ void __launch_bounds__(64, 2) bounded(void) {
  atomicAdd(&total, 1);
}
static void __global__ declared_first(int);

namespace nested::inner {
template <typename T, int factor>
__global__ void unbox(T box) {
  total += factor * box.value;
}
}  // namespace nested::inner

template <typename... Ts>
__global__ void add_all(Ts... amounts) {
  total += (amounts + ...);
}

#define LAUNCH(kernel, ...) kernel<<<1, 2>>>(__VA_ARGS__)
#define DEFINE_KERNEL(name, amount) \
  __global__ void name() {          \
    total += amount;                \
  }
DEFINE_KERNEL(from_macro, 11)

void show(const char* spelling) {
  cudaDeviceSynchronize();
  printf("%s: %d\n", spelling, total);
  total = 0;
}

int main() {
  add<<<1, 1>>>();
  show("add<<<1, 1>>>()");
  add<<<dim3(2, 2), dim3{2, 1, 2}, 0, 0>>>(1);
  add<<<dim3{2, 3}, (256 >> 6)>>>(1);
  show("shapes");
  // clang-format off
  add << <1, 3 >> > (1);
  add
      <<< 2,  /* blocks */
          2 >>>
      (10);
  // clang-format on
  show("spaces");
  overloaded<<<1, 1>>>({2, 3});
  overloaded<<<1, 1>>>(NULL);
  show("overloads");
  nested::inner::unbox<Box<int>, 2><<<1, 1>>>(Box<int>{4});
  add_all<<<1, 1>>>(1, 2L, 'a');
  show("templates");
  LAUNCH(add, 5);
  from_macro<<<1, 1>>>();
  show("macros");
  void (*table[])(int) = {add, declared_first};
  table[1]<<<1, 1>>>(3);
  (*table[0])<<<1, 2>>>(4);
  show("pointers");
  int amount = 1;
  add<<<1, 8>>>(amount++);
  if (amount == 2)
    bounded<<<1, 64>>>();
  else
    add<<<1, 1>>>();
  show("arguments are evaluated once");
  void* arguments[] = {&amount};
  cudaLaunchKernel((void*)add, dim3(2), dim3(3), arguments, 0, nullptr);
  show("cudaLaunchKernel");
}

static void __global__ declared_first(int amount) {
  total -= amount;
}

// Output:
//   add<<<1, 1>>>(): 100
//   shapes: 40
//   spaces: 43
//   overloads: 13
//   templates: 108
//   macros: 21
//   pointers: 5
//   arguments are evaluated once: 72
//   cudaLaunchKernel: 12

// Sanitizer:
//   nothing
