// Programs include this, though cuda_runtime.h already brings in all that it declares.
#pragma once

#include <cuda_runtime.h>
