// The emulator stands in for Thrust's CUDA system.
#pragma once

#include <thrust/device_vector.h>
