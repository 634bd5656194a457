// The C++ overloads of the runtime API, which spare the caller a cast. Part of cuda_runtime_api.h.
#pragma once

namespace cuemu {

template <typename T>
CUEMU_INLINE auto note_elements(T* allocation, int) -> decltype(void(sizeof(T))) {
  set_element_bytes((const void*)allocation, sizeof(T));
}
CUEMU_INLINE void note_elements(const volatile void*, long) {}

template <typename T>
CUEMU_INLINE cudaError_t typed(cudaError_t status, T** pointer) {
  if (status == cudaSuccess) note_elements(*pointer, 0);
  return status;
}

template <typename T>
CUEMU_INLINE const void* symbol_address(const T& symbol) {
  return (const void*)__builtin_addressof(symbol);
}

// Calls a kernel with each parameter read through the matching entry of `arguments`.
template <typename... Read>
CUEMU_INLINE void call_kernel(void (*kernel)(Read...), void**, void (*)(), Read&... read) {
  kernel(read...);
}
template <typename... All, typename Next, typename... Rest, typename... Read>
CUEMU_INLINE void call_kernel(void (*kernel)(All...), void** arguments, void (*)(Next, Rest...),
                              Read&... read) {
  call_kernel(kernel, arguments + 1, (void (*)(Rest...)) nullptr, read..., *(Next*)*arguments);
}

template <typename... Parameters>
CUEMU_INLINE cudaError_t launch_packed(void (*kernel)(Parameters...), dim3 grid, dim3 block,
                                       void** arguments, size_t shared_bytes, cudaStream_t stream,
                                       bool cooperative) {
  configure({grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, shared_bytes, stream,
            cooperative);
  call_kernel(kernel, arguments, kernel);
  return launch_status();
}

CUEMU_INLINE cudaError_t launch_packed(const void*, dim3, dim3, void**, size_t, cudaStream_t,
                                       bool) {
  unsupported("launching a kernel through a void pointer");
}

CUEMU_INLINE cudaMemLocation location_of(int device) {
  return {device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice, device};
}

}  // namespace cuemu

template <typename T>
CUEMU_BOTH CUEMU_INLINE cudaError_t cudaMalloc(T** pointer, size_t bytes) {
  return cuemu::typed(cudaMalloc((void**)pointer, bytes), pointer);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaMallocManaged(T** pointer, size_t bytes,
                                           unsigned flags = cudaMemAttachGlobal) {
  return cuemu::typed(cudaMallocManaged((void**)pointer, bytes, flags), pointer);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaMallocPitch(T** pointer, size_t* pitch, size_t width, size_t height) {
  return cuemu::typed(cudaMallocPitch((void**)pointer, pitch, width, height), pointer);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaMallocAsync(T** pointer, size_t bytes, cudaStream_t stream) {
  return cuemu::typed(cudaMallocAsync((void**)pointer, bytes, stream), pointer);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaHostAlloc(T** pointer, size_t bytes, unsigned flags) {
  return cuemu::typed(cudaHostAlloc((void**)pointer, bytes, flags), pointer);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaMallocHost(T** pointer, size_t bytes, unsigned flags = 0) {
  return cudaHostAlloc(pointer, bytes, flags);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaHostGetDevicePointer(T** on_device, void* on_host, unsigned flags) {
  return cudaHostGetDevicePointer((void**)on_device, on_host, flags);
}

// CUDA 12 names the place by a device number.
CUEMU_INLINE cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                              cudaStream_t stream = nullptr) {
  return cudaMemPrefetchAsync(pointer, bytes, cuemu::location_of(device), 0, stream);
}
CUEMU_INLINE cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice,
                                       int device) {
  return cudaMemAdvise(pointer, bytes, advice, cuemu::location_of(device));
}

template <typename T>
CUEMU_INLINE cudaError_t cudaMemcpyToSymbol(const T& symbol, const void* from, size_t bytes,
                                            size_t offset = 0,
                                            cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaMemcpyToSymbol(cuemu::symbol_address(symbol), from, bytes, offset, kind);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaMemcpyFromSymbol(void* to, const T& symbol, size_t bytes,
                                              size_t offset = 0,
                                              cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaMemcpyFromSymbol(to, cuemu::symbol_address(symbol), bytes, offset, kind);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes,
                                                 size_t offset = 0,
                                                 cudaMemcpyKind kind = cudaMemcpyHostToDevice,
                                                 cudaStream_t stream = nullptr) {
  return cudaMemcpyToSymbolAsync(cuemu::symbol_address(symbol), from, bytes, offset, kind, stream);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes,
                                                   size_t offset = 0,
                                                   cudaMemcpyKind kind = cudaMemcpyDeviceToHost,
                                                   cudaStream_t stream = nullptr) {
  return cudaMemcpyFromSymbolAsync(to, cuemu::symbol_address(symbol), bytes, offset, kind, stream);
}
template <typename T>
CUEMU_INLINE cudaError_t cudaGetSymbolAddress(void** pointer, const T& symbol) {
  return cudaGetSymbolAddress(pointer, cuemu::symbol_address(symbol));
}
template <typename T>
CUEMU_INLINE cudaError_t cudaGetSymbolSize(size_t* bytes, const T& symbol) {
  return cudaGetSymbolSize(bytes, cuemu::symbol_address(symbol));
}

CUEMU_INLINE cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags) {
  return cudaEventCreateWithFlags(event, flags);
}

template <typename Kernel>
CUEMU_INLINE cudaError_t cudaFuncSetAttribute(Kernel* kernel, cudaFuncAttribute attribute,
                                              int value) {
  return cudaFuncSetAttribute((const void*)kernel, attribute, value);
}
template <typename Kernel>
CUEMU_INLINE cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, Kernel* kernel) {
  return cudaFuncGetAttributes(attributes, (const void*)kernel);
}
template <typename Kernel>
CUEMU_INLINE cudaError_t cudaFuncSetCacheConfig(Kernel* kernel, cudaFuncCache preference) {
  return cudaFuncSetCacheConfig((const void*)kernel, preference);
}
template <typename Kernel>
CUEMU_INLINE cudaError_t cudaFuncSetSharedMemConfig(Kernel* kernel, cudaSharedMemConfig banks) {
  return cudaFuncSetSharedMemConfig((const void*)kernel, banks);
}
template <typename Kernel>
CUEMU_INLINE cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel kernel,
                                                                       int block_size,
                                                                       size_t shared_bytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, block_size,
                                                       shared_bytes);
}
template <typename Kernel>
CUEMU_INLINE cudaError_t cudaOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size, Kernel,
                                                            size_t shared_bytes = 0,
                                                            int limit = 0) {
  return cuemu::best_block_size(grid_size, block_size, shared_bytes, limit);
}

template <typename Kernel>
CUEMU_INLINE cudaError_t cudaLaunchKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments,
                                          size_t shared_bytes = 0, cudaStream_t stream = nullptr) {
  return cuemu::launch_packed(kernel, grid, block, arguments, shared_bytes, stream, false);
}
template <typename Kernel>
CUEMU_INLINE cudaError_t cudaLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block,
                                                     void** arguments, size_t shared_bytes = 0,
                                                     cudaStream_t stream = nullptr) {
  return cuemu::launch_packed(kernel, grid, block, arguments, shared_bytes, stream, true);
}

CUEMU_INLINE cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  return {width, height, depth};
}
CUEMU_INLINE cudaPos make_cudaPos(size_t x, size_t y, size_t z) {
  return {x, y, z};
}
CUEMU_INLINE cudaPitchedPtr make_cudaPitchedPtr(void* first, size_t pitch, size_t width,
                                                size_t height) {
  return {first, pitch, width, height};
}
