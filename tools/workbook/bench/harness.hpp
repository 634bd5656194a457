// What a benchmark and the workbook tool say to each other. A bench.cu is compiled by nvcc and
// loaded by the tool, so this is plain C++17 and each side reaches the other by virtual calls.
// worker.cpp is the tool's side, and checks/support/bench the benchmark's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace bench {

enum class Role { baseline, solution, student, peer, limit };

enum class Clock {
  events,  // GPU time, starting from a cold cache
  wall,    // host time until the GPU is idle: for code that copies, allocates or uses streams
  cpu,     // host time of code that leaves the GPU alone
};

// What one run gets done. A row's rate is the amount over the seconds that the run takes.
struct Work {
  double amount = 0;
  std::string unit;  // of the rate: {2.5, "GB/s"} is two and a half gigabytes
};

struct RowInfo {
  std::string label;  // in an experiment, the series
  Role role = Role::peer;
  std::string size;  // "2^28 doubles"
  Work work;
  std::optional<double> x;  // in an experiment: a place on the x axis,
  std::string category;     // or a name on it
};

// Every run has a new seed.
struct Trial {
  Clock clock = Clock::events;
  std::function<void(std::uint64_t seed)> prepare;
  std::function<void()> run;
  std::function<void(std::uint64_t seed)> verify;
};

// The output of a run is wrong, or CUDA reported an error.
struct Wrong : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Extent {
  std::size_t width = 1;
  std::size_t height = 1;

  std::size_t area() const { return width * height; }
};

struct Footprint {
  double device_bytes = 0;
  double host_bytes = 0;
};

struct Sized {
  Extent extent;
  std::string description;
};

enum class Style { lines, log_x, log_log, bars };

struct Plot {
  std::string title;  // with the card's name, all that a reader of the picture alone is told
  std::string x_label;
  std::string y;  // "ms", "rate", or the name of a column
  Style style = Style::lines;
};

struct Goal {
  std::string name;
  std::string label;                 // of a step
  std::vector<std::string> against;  // labels; the fastest of these rows counts
  double ratio = 1;
};

enum class Library { steps, baselines };

// The tool's side.
class Harness {
 public:
  using Body = std::function<void()>;

  virtual ~Harness() = default;

  virtual void ladder(const std::string& name, const Body& body) = 0;
  virtual void variant(const std::string& name, const Body& body) = 0;
  virtual void experiment(const std::string& name, const Plot& plot, const Body& body) = 0;

  virtual Sized size(Extent wanted, const std::string& noun, Footprint each) = 0;
  virtual bool fits(Footprint footprint) = 0;

  // A row whose role is `solution` is a step, and is measured for the student's file too.
  virtual void measure(const RowInfo& row, const Trial& trial) = 0;
  virtual void measure_program(const RowInfo& row, const std::vector<std::string>& arguments,
                               const std::function<void(const std::string& output)>& verify) = 0;
  virtual void column(const std::string& name, double value) = 0;
  virtual void target(const Goal& goal) = 0;

  virtual void* find(Library library, const char* function) = 0;
};

struct CardInfo {
  std::string name;
  std::string compute_capability;
  int multiprocessors = 0;
  std::size_t memory_bytes = 0;
  std::size_t cache_bytes = 0;
  std::string runtime_version;
  std::string driver_version;  // the newest CUDA that the driver supports
};

// The benchmark's side.
class Device {
 public:
  virtual ~Device() = default;

  virtual CardInfo card() = 0;
  virtual std::size_t free_bytes() = 0;
  virtual double milliseconds(Clock clock, const std::function<void()>& run) = 0;
};

// What the function `benchmark_module` of a compiled bench.cu points to.
struct Module {
  Device& (*device)();
  void (*declare)(Harness& harness);
};

}  // namespace bench
