#pragma once
#include "tools/emulator/report/report.hpp"
namespace emu {
template <typename = void>
void operator+=(Traffic& a, const Traffic& b) {
  for (auto m : {&Traffic::load_requests, &Traffic::load_sectors, &Traffic::store_requests,
                 &Traffic::store_sectors, &Traffic::shared_requests, &Traffic::bank_conflicts})
    a.*m += b.*m;
}
}  // namespace emu
