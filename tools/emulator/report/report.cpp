#include "tools/emulator/report/report.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "tools/base/text.hpp"

namespace base {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Location, file, line)
}  // namespace base

namespace emu {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shape, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Traffic, load_requests, load_sectors, store_requests,
                                   store_sectors, shared_requests, bank_conflicts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WarpSample, buffer, shared, store, width, offsets)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LineTraffic, where, traffic, samples)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelRecord, name, where, grid, block, dynamic_shared_bytes,
                                   depth, device, stream, launches, loaded, stored, global_atomics,
                                   shared_atomics, shared_accesses, managed_accesses,
                                   constant_loads, barriers, warp_operations, math_calls,
                                   lane_steps, warp_steps, warp_math_calls, bytes_in_flight,
                                   traffic, lines)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CopyRecord, where, direction, stream, asynchronous, pinned,
                                   copies, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BufferRecord, name, kernel_bytes_read, kernel_bytes_written,
                                   kernel_bytes_repeated)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AlgorithmRecord, name, where, on_device, calls)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trace, kernels, copies, buffers, algorithms, allocations,
                                   host_bytes_touched, most_concurrent_streams,
                                   most_concurrent_devices, host_waits, device_queries)

namespace {

std::string record(const char* key, nlohmann::json value) {
  nlohmann::json wrapped;
  wrapped[key] = std::move(value);
  return wrapped.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string to_record(const base::Finding& finding) {
  return record("finding", finding);
}

std::string to_record(const Trace& trace) {
  return record("trace", trace);
}

Report parse_report(std::string_view records) {
  Report report;
  try {
    for (const std::string_view line : base::split_lines(records)) {
      const auto json = nlohmann::json::parse(line);
      if (json.contains("finding")) {
        report.findings.push_back(json.at("finding").get<base::Finding>());
      } else {
        json.at("trace").get_to(report.trace);
      }
    }
  } catch (const nlohmann::json::exception& error) {
    throw std::runtime_error(std::string("the emulator's report is damaged: ") + error.what());
  }
  return report;
}

}  // namespace emu
