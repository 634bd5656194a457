#include <map>
#include <numeric>

#include <fmt/ranges.h>

#include "checks/support/check.hpp"

#include "exercises/14_multi_gpu/multi_gpu.hpp"

namespace {

using check::Kind;
using check::Trial;
using Devices = std::vector<int>;

constexpr check::Placement on_host{.space = check::Space::host};
constexpr check::Placement pinned{.space = check::Space::pinned};

// Comes first in a step. Returns the number of devices, which on a GPU is whatever is there.
int start_with(check::Machine machine) {
  check::settings().machine = machine;
  return check::ask_runtime<int>("cudaGetDeviceCount");
}

// Trials make their buffers on the current device. One that is not 0 shows whether it is put back.
void make_current(int device) {
  check::call_runtime("cudaSetDevice", device);
}

void expect_current(const Trial& trial, int device) {
  const int current = check::ask_runtime<int>("cudaGetDevice");
  if (current == device) return;
  trial.fail(
      Kind::wrong_device,
      fmt::format("the current device was {} before the call, and is {} after it", device, current),
      "The caller's next launch would go to the wrong GPU. Use OnDevice.");
}

std::vector<double> diffused(const std::vector<float>& start, int steps) {
  std::vector<double> rod(start.begin(), start.end());
  for (int step = 0; step < steps; ++step) {
    double left = 0;
    for (std::size_t i = 0; i < rod.size(); ++i) {
      const double right = i + 1 < rod.size() ? rod[i + 1] : 0;
      left = std::exchange(rod[i], (left + 2 * rod[i] + right) / 4);
    }
  }
  return rod;
}

struct Job {
  std::size_t n = 0;
  int steps = 0;
  Devices devices;
};

// On a machine with one card, that card stands in for each device of a list.
std::vector<Job> jobs(int present, int steps) {
  const std::size_t many = check::ragged(check::on_gpu() ? 1'000'000 : 1200);
  std::vector<Job> list{{20, steps, {0, 1}},      {many, steps, {0, 1, 2, 3}},
                        {601, steps, {3, 0, 2}},  {300, steps, {2}},
                        {512, steps, {1, 1}},     {3, steps, {0, 1, 2, 3}},
                        {2, steps, {3, 2, 1, 0}}, {0, steps, {0, 1}}};
  if (steps > 1) {
    list.push_back({41, 0, {0, 1}});
    list.push_back({90, 4 * steps + 1, {0, 1, 2}});
  }
  for (Job& job : list) {
    for (int& device : job.devices) device %= present;
  }
  return list;
}

void expect_shared_fairly(const Trial& trial, const Job& job) {
  std::map<int, double> cells, shares;
  for (const emu::KernelRecord& kernel : trial.trace()->kernels) {
    cells[kernel.device] += 1.0 * check::total(kernel.stored) / sizeof(float) / job.steps;
  }
  for (const int device : job.devices) shares[device] += 1.0 * job.n / job.devices.size();
  // A split in whole blocks is a little uneven.
  for (const auto& [device, share] : shares) {
    if (cells[device] >= share / 2) continue;
    trial.fail(Kind::technique,
               fmt::format("device {} computed {:.0f} cells a step, and its share is {:.0f}",
                           device, cells[device], share),
               "Part k belongs on devices[k].");
  }
  if (trial.trace()->most_concurrent_devices < shares.size()) {
    trial.fail(Kind::technique, "the devices take turns, and do not work together",
               "Launch on every device before you wait for any. cudaMemcpy and cudaFree wait too.");
  }
}

void expect_no_waiting(const Trial& trial, const Job& job) {
  for (const emu::CopyRecord& copy : trial.trace()->copies) {
    if (copy.direction != emu::Direction::on_device || copy.asynchronous) continue;
    trial.fail(Kind::technique, "this copy holds up all the work of two devices",
               "Use cudaMemcpyPeerAsync, in a part's stream.", copy.where);
  }
  // A few waits for each part, to set up and to finish.
  if (trial.trace()->host_waits > 4 * job.devices.size()) {
    trial.fail(
        Kind::technique,
        fmt::format("the host waited {} times in {} steps", trial.trace()->host_waits, job.steps),
        "Let the streams wait for each other, with cudaStreamWaitEvent.");
  }
}

// `call` gets a trial and the job, with buffers for the input, the output and the devices.
template <typename Call>
void try_jobs(int steps, Call call, bool asynchronous = false) {
  const int present = start_with({.devices = 4});
  const int current = 1 % present;
  make_current(current);
  for (const Job& job : jobs(present, steps)) {
    Trial trial(fmt::format("n = {}, steps = {}, devices = {}", job.n, job.steps, job.devices));
    const auto in = trial.input("in", check::random_values(job.n, 1.0F, 100.0F), pinned);
    const auto out = trial.output<float>("out", job.n, pinned);
    call(trial, job, in, out, trial.input("devices", job.devices, on_host));
    // A step rounds at most three times, on values below 100, and averaging never enlarges an
    // earlier error.
    check::expect_close(
        trial, out, diffused(in.before(), job.steps),
        check::absolute(job.steps * 3 * 100 * 0x1p-24),
        "If the wrong cells lie where two parts meet or at an end, check the halos.");
    expect_current(trial, current);
    if (trial.trace() == nullptr || job.n == 0 || job.steps == 0) continue;

    // The rod goes there and back once, with room for a detour and for edges that pass the host.
    const std::size_t exchanges = job.steps * job.devices.size();
    check::expect_device_work(trial, {.loads = job.steps * in.bytes(),
                                      .stores = job.steps * in.bytes(),
                                      .transfers = 4 * in.bytes() + 64 * exchanges,
                                      .launches = 20 + 4 * exchanges});
    check::expect_result_from_device(trial, out.bytes());
    // Setting up may copy each part into its second array.
    const std::size_t moved = check::bytes_copied(*trial.trace(), emu::Direction::on_device);
    if (moved > 2 * in.bytes() + 64 * exchanges + check::spare_transfers) {
      check::fail_technique(trial, fmt::format("{} bytes were copied between the parts", moved),
                            "Only the edges need to move: one float each way between neighbours.");
    }
    if (job.n >= 300) expect_shared_fairly(trial, job);
    if (asynchronous) expect_no_waiting(trial, job);
  }
}

template <typename Function>
void try_many_steps(Function function, bool asynchronous) {
  const auto call = [&](Trial& trial, const Job& job, const auto& in, const auto& out,
                        const auto& devices) {
    trial.call(function, in, out, job.n, job.steps, devices, static_cast<int>(devices.size()));
  };
  try_jobs(6, call, asynchronous);
}

}  // namespace

STEP(1) {
  constexpr std::size_t mebibyte = 1 << 20;
  const int present = start_with({.devices = 3, .mebibytes = 4});
  const auto expect_devices = [&](std::size_t bytes, int current, const Devices& expected) {
    make_current(current);
    Trial trial(fmt::format("bytes = {}, with 2 MiB in use on device {}", bytes, current));
    trial.input("ballast", std::vector<char>(2 * mebibyte));
    const auto devices = trial.output<int>("devices", most_devices, on_host);
    const int found = trial.call(STUDENT(find_devices), bytes, devices);
    Devices listed = devices.after();
    listed.resize(std::clamp(found, 0, most_devices));
    if (listed != expected || found != std::ssize(expected)) {
      trial.fail(Kind::wrong_output,
                 fmt::format("it returned {} and listed {}, but the devices with room are {}",
                             found, listed, expected),
                 "Ask each device, while it is current, how much of its memory is free.");
    }
    expect_current(trial, current);
  };

  Devices all(present);
  std::iota(all.begin(), all.end(), 0);
  expect_devices(mebibyte, 1 % present, all);
  expect_devices(SIZE_MAX, 0, {});
  if (check::on_gpu()) return;
  expect_devices(3 * mebibyte, 1, {0, 2});
  expect_devices(3 * mebibyte, 0, {1, 2});
}

STEP(2) {
  try_jobs(1, [](Trial& trial, const Job& job, const auto& in, const auto& out,
                 const auto& devices) {
    trial.call(STUDENT(diffuse_once), in, out, job.n, devices, static_cast<int>(devices.size()));
  });
}

STEP(3) {
  try_many_steps(STUDENT(diffuse), false);
}

STEP(4) {
  try_many_steps(STUDENT(diffuse_async), true);
}
