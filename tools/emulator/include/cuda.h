// The driver API's header. Many programs include it and use none of it, and the emulator has none.
#pragma once

#include <stdint.h>
#include <stdlib.h>

#define CUDA_VERSION 13000
