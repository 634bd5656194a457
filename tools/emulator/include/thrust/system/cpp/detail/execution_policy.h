// Thrust looks here for its device system's policies: see thrust/detail/config/device_system.h.
#pragma once

#include_next <thrust/system/cpp/detail/execution_policy.h>

#include <cuemu/thrust/system.h>
