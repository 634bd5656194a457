// cuRAND's host API is not emulated. Programs that only use curand_kernel.h often include this too.
#pragma once

#include <cuda_runtime.h>
