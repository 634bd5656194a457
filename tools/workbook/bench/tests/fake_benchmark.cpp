// A benchmark for a card that does not exist, on which a run takes as long as its row says.
#include <cmath>
#include <cstdlib>

#include "checks/support/bench/table.hpp"

namespace {

using bench::Library;
using bench::Table;
using Values = std::vector<double>;

bench::Harness* harness = nullptr;
double claimed_ms = 0;

struct FakeDevice final : bench::Device {
  bench::CardInfo card() override { return {"Fake card"}; }
  std::size_t free_bytes() override { return 40000; }
  double milliseconds(bench::Clock, const std::function<void()>& run) override {
    run();
    return claimed_ms;
  }
};

class Task {
 public:
  explicit Task(Table& table) : in_(table.count(4000, "doubles", {16})), out_(in_.size()) {
    table.work = bench::bytes(1e6);
    table.prepare = [this](bench::Random random) {
      for (std::size_t i = 0; i < in_.size(); ++i) {
        in_[i] = random.uniform(i);
        out_[i] = NAN;
      }
    };
    table.verify = [this](bench::Random random) {
      for (std::size_t i = 0; i < in_.size(); ++i) {
        bench::require(out_[i] == -random.uniform(i), "element " + std::to_string(i) + " is wrong");
      }
    };
  }

  Table::Code calling(Library library, const char* name, double ms) {
    return [this, library, name, ms] {
      reinterpret_cast<void (*)(Values&, Values&)>(harness->find(library, name))(in_, out_);
      claimed_ms = ms;
    };
  }

 private:
  Values in_, out_;
};

void faults(Table& table) {
  Task task(table);
  const auto baseline = table.baseline("plain", task.calling(Library::baselines, "right", 6));
  for (const char* name : {"wrong", "cached", "wrong_once", "rewrites_input", "crashes", "exits",
                           "throws", "missing"}) {
    table.target(name, table.step(name, task.calling(Library::steps, name, 3)), {baseline}, 2);
  }
  table.target("right", table.step("right", task.calling(Library::steps, "right", 2)), {baseline},
               2);
  table.limit("limit", [&] {
    claimed_ms = 1;
    table.column("answer", 42);
  });
}

void hang(Table& table) {
  Task task(table);
  for (const double x : {1, 2}) {
    table.at(x).step("hangs", task.calling(Library::steps, "hangs", 1));
    table.step("right", task.calling(Library::steps, "right", x));
  }
}

void programs(Table& table) {
  const auto check = [](const std::vector<char>& output) {
    bench::require(output == std::vector{'o', 'k'}, "wrong output");
  };
  table.program<char>("right", {"sh", "-c", R"(printf ok > "$0"; printf '90\n1\n2\n6\n')"}, check);
  table.program<char>("wrong", {"sh", "-c", R"(printf no > "$0"; printf '90\n1\n')"}, check);
  table.program<char>("silent", {"sh", "-c", R"(printf ok > "$0")"}, check);
  table.program<char>("absent", {"no-such-program"}, check);
}

void declare(bench::Harness& tool) {
  harness = &tool;
  bench::Suite suite(tool);
  suite.ladder("faults", faults);
  suite.experiment("hang", {}, hang);
  suite.experiment("programs", {}, programs);
  suite.experiment("unverified", {}, [](Table& table) { table.peer("unverified", [] {}); });
  suite.experiment("broken", {}, [](Table&) { std::abort(); });
}

bench::Device& device() {
  static FakeDevice fake;
  return fake;
}

}  // namespace

extern "C" bench::Module* benchmark_module() {
  static bench::Module module{device, declare};
  return &module;
}
