// Lets clangd and clang-tidy read a .cu file in clang's CUDA mode, which knows the launch syntax,
// with the emulator's headers. Every function counts as callable on both sides, so they raise no
// false alarms; `workbook check` finds the calls from the wrong side.
#pragma once
#pragma clang system_header

// Thrust must take this for a plain C++ compiler.
#undef __CUDA__
#define CUEMU_EDITOR

// clang declares these itself, for each side.
#include <exception>
#include <new>
#define __CLANG_CUDA_WRAPPERS_NEW
#define __syncthreads cuemu_syncthreads

__attribute__((device)) void* operator new(__SIZE_TYPE__, void* place) noexcept;

#pragma clang force_cuda_host_device begin

// Their what() now runs on both sides, and so cannot claim to override the host's.
#define override
#include <optional>
#include <variant>
#undef override

#include <cuda_runtime.h>

// A launch calls one of these, depending on the toolkit that clang finds.
extern "C" int cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = nullptr);
extern "C" int __cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = nullptr);
extern "C" void* cudaGetParameterBuffer(size_t, size_t);
extern "C" int cudaLaunchDevice(void*, void*, dim3, dim3, unsigned = 0, cudaStream_t = nullptr);
