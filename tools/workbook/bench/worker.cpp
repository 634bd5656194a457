#include "tools/workbook/bench/worker.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <cmath>
#include <cstdlib>
#include <map>
#include <random>

#include "tools/base/confine.hpp"
#include "tools/base/process.hpp"
#include "tools/base/text.hpp"
#include "tools/workbook/bench/json.hpp"
#include "tools/workbook/bench/sampling.hpp"

namespace bench {
namespace {

// Neither is a failure: the row or the sheet is left out.
struct RowAbsent {};
struct SheetTooLarge {};

// Throws Wrong when the library or its function cannot be loaded.
void* load(const base::Path& library, const char* function) {
  static std::map<std::string, void*> handles;  // dlopen is too slow for a timed call
  void*& handle = handles[library.native()];
  if (handle == nullptr) handle = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle == nullptr) throw Wrong(dlerror());
  void* const address = dlsym(handle, function);
  if (address == nullptr) throw Wrong(std::string(function) + " is not defined");
  return address;
}

// The rest is left for the code under test, and for other programs.
Footprint room_for(std::size_t free_device_bytes) {
  const double host_bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  return {0.75 * static_cast<double>(free_device_bytes), 0.4 * host_bytes};
}

// One time a line, of which the first is the warm-up.
std::vector<double> times_printed(const std::string& output) {
  std::vector<double> times;
  for (const std::string_view line : base::split_lines(output)) {
    const double ms = std::strtod(std::string(line).c_str(), nullptr);
    if (!std::isfinite(ms) || ms <= 0) throw Wrong("printed a line that is not a time");
    times.push_back(ms);
  }
  if (times.size() < 2) throw Wrong("printed fewer than two times");
  times.erase(times.begin());
  return times;
}

class Worker final : public Harness {
 public:
  Worker(const Assignment& assignment, Device& device)
      : request_(assignment.request),
        pass_(assignment.pass),
        settled_(assignment.settled),
        messages_(assignment.messages),
        device_(device) {
    const std::size_t free =
        assignment.free_bytes != 0 ? assignment.free_bytes : device.free_bytes();
    room_ = room_for(free);
    send({.kind = Message::Kind::card, .card = device.card(), .free_bytes = free});
  }

  // Without running destructors: they belong to the parent, or to code that has failed.
  [[noreturn]] void end(Message::Kind kind) const {
    send({.kind = kind});
    _exit(0);
  }

  void ladder(const std::string& name, const Body& body) override {
    if (!request_.ladders) return;
    ladder_ = {.kind = SheetKind::ladder, .name = name};
    has_size_ = false;
    fill(ladder_, body);
    if (!has_size_) return;
    for (const OtherSize& other : other_sizes) vary(std::string(other.name), body, other.scale);
  }

  void variant(const std::string& name, const Body& body) override {
    vary(name, body, Scale::full);
  }

  void experiment(const std::string& name, const Plot& plot, const Body& body) override {
    const bool asked = asks_for(request_.experiment, name);
    const bool superseded = pass_ == Pass::solution && !request_.libraries.student.empty();
    fill(
        {.kind = SheetKind::experiment, .name = name, .plot = plot},
        asked && !superseded ? body : [] {});
  }

  Sized size(Extent wanted, const std::string& noun, Footprint each) override {
    const std::optional<Extent> extent = choose_extent(wanted, each, room_, scale_);
    if (!extent) throw SheetTooLarge();
    has_size_ = true;
    return {*extent, describe(*extent, noun)};
  }

  bool fits(Footprint footprint) override { return fits_in(footprint, room_); }

  void measure(const RowInfo& info, const Trial& trial) override {
    if (!trial.verify && info.role != Role::limit) {
      throw std::logic_error("nothing verifies the row \"" + info.label + "\"");
    }
    settle(info, [&](const Row& row) { return sample(row, trial); });
  }

  void measure_program(const RowInfo& info, const std::vector<std::string>& arguments,
                       const std::function<void(const std::string&)>& verify) override {
    settle(info, [&](const Row& row) {
      std::optional<base::Path> program =
          base::find_program(request_.libraries.programs / arguments.at(0));
      if (!program) program = base::find_program(arguments[0]);
      if (!program) throw RowAbsent();
      report(Message::Kind::running, row);
      const base::ScratchFolder scratch;
      const base::Path output = scratch.path() / "output";
      // An OpenACC program would otherwise fall back to the host without a word.
      base::Command command{.arguments = arguments, .environment = {{"ACC_DEVICE_TYPE", "nvidia"}}};
      command.arguments[0] = *program;
      command.arguments.push_back(output);
      const base::Exit exit = base::run(command);
      if (!exit.ok()) throw Wrong("failed: " + std::string(base::trimmed(exit.err)));
      verify(base::read_file(output));
      return times_printed(exit.out);
    });
  }

  void column(const std::string& name, double value) override {
    if (!std::isfinite(value)) return;
    if (std::ranges::count(column_names_, name) == 0) column_names_.push_back(name);
    columns_[name].push_back(value);
  }

  void target(const Goal& goal) override {
    if (sheet_.kind != SheetKind::ladder) return;
    ladder_.goals.push_back(goal);
    update(ladder_);
  }

  void* find(Library library, const char* function) override {
    const Libraries& libraries = request_.libraries;
    if (library == Library::baselines) {
      if (libraries.baselines.empty()) throw RowAbsent();
      return load(libraries.baselines, function);
    }
    if (pass_ == Pass::others) throw Wrong("only a step's code may use STEP");
    return load(pass_ == Pass::student ? libraries.student : libraries.solution, function);
  }

 private:
  void send(const Message& message) const {
    const std::string line = encode(message);
    if (write(messages_, line.data(), line.size()) != std::ssize(line)) _exit(1);
  }

  void update(const Sheet& part) const { send({.kind = Message::Kind::update, .sheet = part}); }

  void report(Message::Kind kind, const Row& row) const {
    Sheet part = sheet_;
    part.rows = {row};
    send({.kind = kind, .sheet = part});
  }

  void vary(const std::string& input, const Body& body, Scale scale) {
    if (ladder_.goals.empty() || request_.student_only) return;
    scale_ = scale;
    fill({.kind = SheetKind::variant, .name = ladder_.name, .input = input}, body);
    scale_ = Scale::full;
  }

  void fill(const Sheet& sheet, const Body& body) {
    const Sheet* earlier = find_sheet(settled_, sheet);
    if (earlier != nullptr && !earlier->failure.empty()) return;
    sheet_ = sheet;
    next_order_ = 0;
    update(sheet_);
    try {
      body();
    } catch (const SheetTooLarge&) {
      return;
    } catch (const std::exception& error) {
      sheet_.failure = error.what();
      update(sheet_);
      end(Message::Kind::restart);
    }
  }

  // A row is done once. One that failed is not tried again at other sizes.
  bool is_settled(const Row& row, const Sheet& sheet, bool only_if_failed) const {
    const Sheet* earlier = find_sheet(settled_, sheet);
    return earlier != nullptr && std::ranges::any_of(earlier->rows, [&](const Row& other) {
             if (other.role != row.role || other.label != row.label) return false;
             return !other.timing || (!only_if_failed && other.order == row.order);
           });
  }

  bool wanted(const Row& row) const {
    const bool is_step = row.role == Role::solution || row.role == Role::student;
    if (is_step == (pass_ == Pass::others) || is_settled(row, sheet_, false)) return false;
    if (sheet_.kind != SheetKind::variant) return true;
    return !is_settled(row, ladder_, true) &&
           std::ranges::any_of(ladder_.goals, [&](const Goal& goal) {
             return goal.label == row.label || std::ranges::count(goal.against, row.label) > 0;
           });
  }

  void settle(const RowInfo& info, const std::function<std::vector<double>(const Row&)>& times) {
    Row row{info, next_order_++};
    if (row.role == Role::solution && pass_ == Pass::student) row.role = Role::student;
    if (!wanted(row)) return;
    column_names_.clear();
    columns_.clear();
    const std::size_t free_before = pass_ == Pass::student ? device_.free_bytes() : 0;
    try {
      row.timing = summarise(times(row));
      for (const std::string& name : column_names_)
        row.columns.push_back({name, quantile(columns_[name], 0.5)});
    } catch (const RowAbsent&) {
      update(sheet_);
      return;
    } catch (const std::exception& error) {
      row.failure = error.what();
    }
    report(Message::Kind::update, row);
    // After a fault the card may refuse all work, and a leak would starve the rows that follow.
    constexpr std::size_t harmless_leak = 64 << 20;
    if (!row.timing || (free_before != 0 && device_.free_bytes() + harmless_leak < free_before)) {
      end(Message::Kind::restart);
    }
  }

  std::vector<double> sample(const Row& row, const Trial& trial) {
    using std::chrono::steady_clock;
    const auto run_once = [&] {
      report(Message::Kind::running, row);
      const std::uint64_t seed = seeds_();
      if (trial.prepare) trial.prepare(seed);
      const double ms = device_.milliseconds(trial.clock, trial.run);
      if (trial.verify) trial.verify(seed);
      return ms;
    };
    auto started = steady_clock::now();
    const auto elapsed = [&] {
      return std::chrono::duration<double, std::milli>(steady_clock::now() - started).count();
    };
    const Effort effort = sheet_.kind == SheetKind::ladder ? ladder_effort : sweep_effort;
    for (int runs = 0; !effort.warm(runs, elapsed()); ++runs) run_once();
    columns_.clear();
    column_names_.clear();
    started = steady_clock::now();
    std::vector<double> times;
    while (!effort.enough(static_cast<int>(times.size()), elapsed())) times.push_back(run_once());
    return times;
  }

  const Request& request_;
  const Pass pass_;
  const std::vector<Sheet>& settled_;
  const int messages_;
  Device& device_;
  Footprint room_;
  std::mt19937_64 seeds_{std::random_device()()};

  Sheet ladder_;  // the last one, with its goals
  Sheet sheet_;   // the one being filled, without its rows
  Scale scale_ = Scale::full;
  bool has_size_ = false;
  int next_order_ = 0;
  std::vector<std::string> column_names_;  // of the row being timed, in order
  std::map<std::string, std::vector<double>> columns_;
};

}  // namespace

void work(const Assignment& assignment) {
  try {
    void* const entry = load(assignment.request.libraries.benchmark, "benchmark_module");
    const Module& module = *reinterpret_cast<Module* (*)()>(entry)();
    Worker worker(assignment, module.device());
    base::confine_if_asked(true);
    module.declare(worker);
    worker.end(Message::Kind::done);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  } catch (...) {  // nothing may unwind into the parent's code
    std::fputs("an exception was not caught\n", stderr);
  }
  _exit(1);
}

}  // namespace bench
