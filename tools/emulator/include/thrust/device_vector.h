// Under nvcc this header brings in more than it does otherwise, and programs rely on that.
#pragma once

#include_next <thrust/device_vector.h>

#include <iostream>

#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/swap.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system_error.h>
