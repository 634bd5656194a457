// What the emulator tells the process that started it: findings, and a trace of the work done.
//
// A program that runs on the emulator appends one JSON record a line to the file that the
// environment variable CUEMU_REPORT names. Without it, findings are printed to standard error.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tools/base/finding.hpp"

namespace emu {

using Count = std::uint64_t;

struct Shape {
  unsigned x = 1, y = 1, z = 1;

  Count size() const { return Count{x} * y * z; }
  bool operator==(const Shape&) const = default;
};

// Bytes moved by accesses of 1, 2, 4, 8 and 16 bytes, as they are written in the source.
using BytesByWidth = std::array<Count, 5>;

// Warp-level memory counters. They are gathered only while profiling.
struct Traffic {
  Count load_requests = 0, load_sectors = 0;    // global memory
  Count store_requests = 0, store_sectors = 0;  // global memory
  Count shared_requests = 0;
  Count bank_conflicts = 0;  // extra passes over shared memory

  Traffic& operator+=(const Traffic& other) {
    load_requests += other.load_requests;
    load_sectors += other.load_sectors;
    store_requests += other.store_requests;
    store_sectors += other.store_sectors;
    shared_requests += other.shared_requests;
    bank_conflicts += other.bank_conflicts;
    return *this;
  }
};

// One request of one warp, for drawing.
struct WarpSample {
  std::string buffer;
  bool shared = false;
  bool store = false;
  unsigned width = 0;                 // bytes a lane
  std::vector<std::int64_t> offsets;  // into the buffer, for each of 32 lanes; -1 for an idle lane
};

struct LineTraffic {
  base::Location where;
  Traffic traffic;
  std::vector<WarpSample> samples;  // the first request of each access on the line
};

// All launches of one kernel from one line with one configuration, summed.
struct KernelRecord {
  std::string name;      // with template arguments: "apply<true>"
  base::Location where;  // of the launch
  Shape grid, block;
  std::size_t dynamic_shared_bytes = 0;
  int depth = 0;  // 0 when the host launched it, 1 for its children, and so on
  int device = 0;
  int stream = 0;  // 0 is the default stream; child grids carry their root's
  Count launches = 0;

  BytesByWidth loaded{}, stored{};  // global memory, without atomics
  Count global_atomics = 0, shared_atomics = 0;
  Count shared_accesses = 0, managed_accesses = 0, constant_loads = 0;
  Count barriers = 0, warp_operations = 0;  // counted for each thread
  std::map<std::string, Count> math_calls;  // of the transcendental functions: "sinf", "__cosf"

  // Only while profiling. A warp runs each basic block as often as its busiest lane does, so
  // lane_steps / (32 * warp_steps) is the share of lanes that were not idle.
  Count lane_steps = 0, warp_steps = 0;
  std::map<std::string, Count> warp_math_calls;  // the busiest lane's, summed over the warps
  Count bytes_in_flight = 0;  // the most that a thread loaded from global memory between stores
  Traffic traffic;
  std::vector<LineTraffic> lines;
};

enum class Direction { to_device, to_host, on_device, on_host };

// All copies from one line in one direction and stream, summed.
struct CopyRecord {
  base::Location where;
  Direction direction = Direction::to_device;
  int stream = 0;
  bool asynchronous = false;
  bool pinned = false;  // the host side is page-locked
  Count copies = 0, bytes = 0;
};

// What touched a buffer that was named with cuemu_name_buffer. Atomics count as both.
struct BufferRecord {
  std::string name;
  Count kernel_bytes_read = 0, kernel_bytes_written = 0;
  // Only while profiling: the part of the reads that a compiler would serve from a register, since
  // they repeat one of the last few.
  Count kernel_bytes_repeated = 0;
};

// All calls of one Thrust algorithm from one line, summed. Its work is also listed as a kernel.
struct AlgorithmRecord {
  std::string name;  // "transform_reduce"
  base::Location where;
  bool on_device = true;
  Count calls = 0;
};

struct Trace {
  std::vector<KernelRecord> kernels;  // in the order of their first launch
  std::vector<CopyRecord> copies;
  std::vector<BufferRecord> buffers;
  std::vector<AlgorithmRecord> algorithms;
  Count allocations = 0;
  Count host_bytes_touched = 0;  // by host code, in managed and pinned memory
  // The most streams with work, and devices with kernels, that nothing kept from running at once.
  Count most_concurrent_streams = 0, most_concurrent_devices = 0;
  Count host_waits = 0;      // calls in which the host waited for unfinished work
  Count device_queries = 0;  // calls that asked for an attribute or the properties of a device
};

struct Report {
  std::vector<base::Finding> findings;
  Trace trace;  // the last one written
};

// One record, with its newline.
std::string to_record(const base::Finding& finding);
std::string to_record(const Trace& trace);

// Throws std::runtime_error when a line is not a record.
Report parse_report(std::string_view records);

}  // namespace emu
