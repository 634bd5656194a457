// Declares what a benchmark times: ladders and experiments, and their rows.
#pragma once

#include <cstring>
#include <utility>

#include "checks/support/bench/random.hpp"
#include "tools/workbook/bench/harness.hpp"

namespace bench {

// Count the bytes read and the bytes written.
inline Work bytes(double count) {
  return {count / 1e9, "GB/s"};
}

inline Work pixels(double count) {
  return {count / 1e6, "Mpix/s"};
}

// For `verify`: a row whose output fails gets no time.
inline void require(bool right, const std::string& complaint) {
  if (!right) throw Wrong(complaint);
}

// Names a row for `target`.
struct RowName {
  std::string label;
};

// Each row is measured as it is declared, with the settings that the table has at that moment.
// To give some rows other settings, declare them on a copy.
class Table {
 public:
  using Code = std::function<void()>;

  explicit Table(Harness& harness) : harness_(&harness) {}

  Work work;
  Clock clock = Clock::events;
  // Before every run, and not timed: make new inputs and poison the outputs.
  std::function<void(Random)> prepare;
  // After every run, with the same numbers: call `require` or `expect_each`. Only a limit may go
  // without.
  std::function<void(Random)> verify;

  // The size to use: `wanted`, halved until it fits the card, and scaled when the ladder is run
  // again at other sizes. `each` is the memory that one element needs, over all arrays.
  std::size_t count(std::size_t wanted, const std::string& noun, Footprint each) {
    return extent({wanted, 1}, noun, each).width;
  }

  // The same in two dimensions. The ragged size is not square.
  Extent extent(Extent wanted, const std::string& noun, Footprint each) {
    const Sized sized = harness_->size(wanted, noun, each);
    row_.size = sized.description;
    return sized.extent;
  }

  // For an experiment that sweeps the size.
  bool fits(Footprint total) const { return harness_->fits(total); }

  // In an experiment, the place on the x axis of the rows that follow. Their labels name series.
  Table& at(double x) {
    row_.x = x;
    return *this;
  }

  Table& at(std::string category) {
    row_.category = std::move(category);
    return *this;
  }

  // Code that calls STEP(...). A ladder times it with the solution's file and with the student's.
  RowName step(const std::string& label, const Code& code) const {
    return measure(label, Role::solution, code);
  }

  // Any row that calls BASELINE(...) is left out where there is no solutions/ folder.
  RowName baseline(const std::string& label, const Code& code) const {
    return measure(label, Role::baseline, code);
  }

  RowName peer(const std::string& label, const Code& code) const {
    return measure(label, Role::peer, code);
  }

  // What the card can do at best. Its output is not verified, and it may do other work.
  RowName limit(const std::string& label, const Code& code) const {
    return measure(label, Role::limit, code);
  }

  RowName limit(const std::string& label, Work its_work, const Code& code) const {
    Table other = *this;
    other.work = std::move(its_work);
    return other.limit(label, code);
  }

  // A peer that is a program of its own. It is given one more argument, the file to write its
  // output to, and prints the milliseconds of each run on a line; the first run is the warm-up.
  // `check` gets the file as an array of T. The row is left out when there is no such program.
  template <typename T>
  RowName program(const std::string& label, const std::vector<std::string>& arguments,
                  const std::function<void(const std::vector<T>&)>& check) const {
    harness_->measure_program(row(label, Role::peer), arguments, [&](const std::string& output) {
      require(!output.empty() && output.size() % sizeof(T) == 0, "its output has the wrong size");
      std::vector<T> values(output.size() / sizeof(T));
      std::memcpy(values.data(), output.data(), output.size());
      check(values);
    });
    return {label};
  }

  // From `verify` or a row's code: one more figure for the row. The median of the runs is shown.
  void column(const std::string& name, double value) const { harness_->column(name, value); }

  // Met when the step's rate is at least `ratio` times that of the fastest row of `against`. The
  // rows of a target are timed again at a ragged size, a tenth and four times the size.
  void target(const std::string& name, const RowName& step, const std::vector<RowName>& against,
              double ratio) const {
    Goal goal{name, step.label, {}, ratio};
    for (const RowName& other : against) goal.against.push_back(other.label);
    harness_->target(goal);
  }

 private:
  RowInfo row(const std::string& label, Role role) const {
    return {label, role, row_.size, work, row_.x, row_.category};
  }

  RowName measure(const std::string& label, Role role, const Code& code) const {
    Trial trial{clock, nullptr, code, nullptr};
    if (prepare) trial.prepare = [this](std::uint64_t seed) { prepare(Random{seed}); };
    if (verify && role != Role::limit) {
      trial.verify = [this](std::uint64_t seed) { verify(Random{seed}); };
    }
    harness_->measure(row(label, role), trial);
    return {label};
  }

  Harness* harness_;
  RowInfo row_;
};

// A body may be called several times, in several processes, and with most of its rows skipped.
// So it allocates what it needs, keeps slow work in `prepare` and `verify`, and never relies on
// an earlier row having run.
class Suite {
 public:
  using Body = std::function<void(Table&)>;

  explicit Suite(Harness& harness) : harness_(harness) {}

  // Rows that do the same job, from the baseline to the limit.
  void ladder(const std::string& name, const Body& body) { harness_.ladder(name, bound(body)); }

  // The last ladder on another input. Only the rows of its targets are timed.
  void variant(const std::string& name, const Body& body) { harness_.variant(name, bound(body)); }

  // One table and one plot. `name` is what the command line calls it: "crossover".
  void experiment(const std::string& name, const Plot& plot, const Body& body) {
    harness_.experiment(name, plot, bound(body));
  }

 private:
  Harness::Body bound(const Body& body) {
    return [this, &body] {
      Table table(harness_);
      body(table);
    };
  }

  Harness& harness_;
};

}  // namespace bench
