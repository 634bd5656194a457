// What every .cu file sees without including anything, as under nvcc.
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__

// Programs look for these to tell that CUDA's headers are in.
#define __DRIVER_TYPES_H__
#define __CUDA_RUNTIME_API_H__

// nvcc's headers bring these in, and many programs rely on it. They leave out <stdio.h> and
// <assert.h>, so a program that forgets those must fail here too.
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <new>
#include <utility>

#include "host_defines.h"

#include "cuda_runtime_api.h"
#include "cuemu/device_library.h"
#include "cuemu/language.h"
#include "device_launch_parameters.h"

#endif
