#include <cmath>
#include <set>

#include "checks/support/check.hpp"

#include "exercises/11_streams/streams.hpp"

namespace {

using check::Kind;
using check::Space;
using check::Trial;
using emu::Direction;

struct Vectors {
  check::Buffer<double> in, out;

  Vectors(Trial& trial, std::size_t n, Space space)
      : in(trial.input("in", check::random_values(n, -4.0, 4.0), {.space = space})),
        out(trial.output<double>("out", n, {.space = space})) {}
};

// Two multiplications err by at most one unit in the last place, in the reference too, and CUDA
// promises two for pow(x, 3).
void expect_cubes(const Trial& trial, const Vectors& vectors) {
  std::vector<double> cubes = vectors.in.before();
  for (double& value : cubes) value = value * value * value;
  check::expect_close(trial, vectors.out, cubes,
                      [&](std::size_t i) { return 4 * 0x1p-52 * std::abs(cubes[i]); });
  // There and back, with room for a detour through a buffer of the student's.
  const std::size_t bytes = vectors.in.bytes();
  check::expect_device_work(trial, {.loads = bytes, .stores = bytes, .transfers = 5 * bytes});
  check::expect_result_from_device(trial, bytes);
}

std::vector<emu::CopyRecord> transfers(const emu::Trace& trace) {
  std::vector<emu::CopyRecord> copies = trace.copies;
  std::erase_if(copies, [](const emu::CopyRecord& copy) {
    return copy.direction != Direction::to_device && copy.direction != Direction::to_host;
  });
  return copies;
}

void expect_copies(const Trial& trial, std::size_t bytes) {
  for (const Direction direction : {Direction::to_device, Direction::to_host}) {
    if (check::bytes_copied(*trial.trace(), direction) >= bytes) continue;
    trial.fail(Kind::technique, "the data was not copied to the device and back",
               "In this step the kernel works on device memory.");
  }
}

void expect_pipeline(const Trial& trial, std::size_t n, std::size_t chunk) {
  const emu::Trace& trace = *trial.trace();
  expect_copies(trial, n * sizeof(double));
  const emu::BufferRecord work = check::buffer_use(trace, "work");
  if (work.kernel_bytes_read + work.kernel_bytes_written < n * sizeof(double)) {
    check::fail_technique(trial, "the data did not pass through `work`",
                          "The whole array need not fit on the card. Let the chunks take turns in "
                          "the slots.");
  }
  for (const emu::CopyRecord& copy : transfers(trace)) {
    if (!copy.asynchronous || copy.stream == 0) {
      trial.fail(Kind::technique, "this copy is in the default stream",
                 "It waits for all other streams. Use cudaMemcpyAsync, and name a stream.",
                 copy.where);
    }
    if (copy.bytes > copy.copies * chunk * sizeof(double)) {
      trial.fail(Kind::technique, "this copy is larger than a chunk",
                 "No kernel can start on the data until the whole copy is done.", copy.where);
    }
  }
  for (const emu::KernelRecord& kernel : trace.kernels) {
    if (kernel.stream != 0) continue;
    trial.fail(Kind::technique, "the kernel is in the default stream",
               "It waits for all other streams, and they wait for it. Give launch_cube a stream.",
               kernel.where);
  }
  if (n > slots * chunk && trace.most_concurrent_streams < 2) {
    trial.fail(Kind::technique, "nothing can overlap: each chunk waits for the one before",
               "Queue the chunks in different streams, and synchronise after the loop. A chunk "
               "should wait only for the chunk that had its slot.");
  }
}

void expect_a_stream_for_each_kind(const Trial& trial) {
  std::set<int> uploads, kernels, downloads;
  for (const emu::CopyRecord& copy : transfers(*trial.trace())) {
    (copy.direction == Direction::to_device ? uploads : downloads).insert(copy.stream);
  }
  for (const emu::KernelRecord& kernel : trial.trace()->kernels) kernels.insert(kernel.stream);
  std::set<int> all = uploads;
  all.insert(kernels.begin(), kernels.end());
  all.insert(downloads.begin(), downloads.end());
  if (uploads.size() != 1 || kernels.size() != 1 || downloads.size() != 1 || all.size() != 3) {
    trial.fail(
        Kind::technique, "the work is not split into three streams by its kind",
        "Use one stream for all copies in, one for all kernels, and one for all copies back.");
  }
  constexpr int waits_at_the_end = 3;
  if (trial.trace()->host_waits > waits_at_the_end) {
    trial.fail(Kind::technique, fmt::format("the host waited {} times", trial.trace()->host_waits),
               "Let the streams wait for each other, with cudaStreamWaitEvent. The host needs to "
               "wait only at the end.");
  }
}

template <typename Function>
void try_chunks(Function function, bool stream_for_each_kind) {
  const std::size_t scale = check::on_gpu() ? 256 : 1;
  const std::size_t chunk = check::ragged(300 * scale);
  using Case = std::pair<std::size_t, std::size_t>;
  for (const auto& [n, size] : {Case{10 * chunk + chunk / 3, chunk}, Case{8 * chunk, chunk},
                                Case{chunk + 1, chunk}, Case{5, chunk}, Case{23, 1}, Case{0, chunk},
                                Case{check::ragged(9000 * scale), 512 * scale}}) {
    Trial trial(fmt::format("n = {}, chunk = {}", n, size));
    const Vectors vectors(trial, n, Space::pinned);
    const auto work = trial.output<double>("work", slots * size);
    trial.call(function, vectors.in, vectors.out, n, work, size);
    expect_cubes(trial, vectors);
    if (trial.trace() == nullptr || n == 0) continue;
    expect_pipeline(trial, n, size);
    if (stream_for_each_kind) expect_a_stream_for_each_kind(trial);
  }
}

}  // namespace

STEP(1) {
  for (const std::size_t n : check::sizes(10'000)) {
    Trial trial(fmt::format("n = {}", n));
    const Vectors vectors(trial, n, Space::host);
    trial.call(STUDENT(cube_pinned), vectors.in, vectors.out, n);
    expect_cubes(trial, vectors);
    if (trial.trace() == nullptr) continue;
    expect_copies(trial, vectors.in.bytes());
    for (const emu::CopyRecord& copy : transfers(*trial.trace())) {
      if (copy.pinned || copy.bytes == 0) continue;
      trial.fail(Kind::technique, "the host side of this copy is pageable",
                 "Pin all of it first, with cudaHostRegister.", copy.where);
    }
  }
}

STEP(2) {
  for (const std::size_t n : check::sizes(10'000)) {
    Trial trial(fmt::format("n = {}", n));
    const Vectors vectors(trial, n, Space::host);
    trial.call(STUDENT(cube_managed), vectors.in, vectors.out, n);
    expect_cubes(trial, vectors);
    if (trial.trace() == nullptr) continue;
    for (const emu::CopyRecord& copy : transfers(*trial.trace())) {
      trial.fail(Kind::technique, "this step needs no cudaMemcpy",
                 "The host can read and write managed memory itself.", copy.where);
    }
    if (n > 0 && check::totals(*trial.trace()).managed_accesses == 0) {
      check::fail_technique(trial, "no kernel used managed memory",
                            "Allocate it with cudaMallocManaged.");
    }
  }
}

STEP(3) {
  try_chunks(STUDENT(cube_in_streams), false);
}

STEP(4) {
  try_chunks(STUDENT(cube_with_events), true);
}
