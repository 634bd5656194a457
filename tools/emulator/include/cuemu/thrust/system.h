// Thrust's device system on the emulator.
//
// Thrust finds a system's algorithms by argument-dependent lookup on the policy, and builds the
// rest from them. These headers are included from the depths of Thrust's, before its iterators and
// algorithms are declared, so they too reach those only by argument-dependent lookup.
#pragma once

#include <cuemu/thrust/algorithms.h>
#include <cuemu/thrust/copies.h>
#include <cuemu/thrust/elementwise.h>
#include <cuemu/thrust/policies.h>
#include <cuemu/thrust/reductions.h>
#include <cuemu/thrust/sort.h>
