// Thrust looks here for its device system's memory: see thrust/detail/config/device_system.h.
#pragma once

#include_next <thrust/system/cpp/memory_resource.h>

#include <cuemu/thrust/memory.h>
