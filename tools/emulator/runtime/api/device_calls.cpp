// The API that selects, describes and configures devices.
#include <cstdio>

#include "cuda_runtime_api.h"
#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/variables.hpp"
#include "tools/emulator/runtime/reports/trace.hpp"
#include "tools/emulator/runtime/settings.hpp"

using namespace emu;

namespace {

cudaDeviceProp describe_device(int number) {
  cudaDeviceProp card{"CUDA emulator"};
  card.totalGlobalMem = settings().max_memory.value << 20;
  card.uuid.bytes[0] = static_cast<char>(number);
  card.pciBusID = number;
  card.totalConstMem = attribute(cudaDevAttrTotalConstantMemory);
  card.memPitch = attribute(cudaDevAttrMaxPitch);
  card.sharedMemPerBlock = attribute(cudaDevAttrMaxSharedMemoryPerBlock);
  card.sharedMemPerBlockOptin = attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin);
  card.sharedMemPerMultiprocessor = attribute(cudaDevAttrMaxSharedMemoryPerMultiprocessor);
  card.reservedSharedMemPerBlock = attribute(cudaDevAttrReservedSharedMemoryPerBlock);
  card.textureAlignment = attribute(cudaDevAttrTextureAlignment);
  card.texturePitchAlignment = attribute(cudaDevAttrTexturePitchAlignment);
  card.surfaceAlignment = attribute(cudaDevAttrSurfaceAlignment);
  card.major = attribute(cudaDevAttrComputeCapabilityMajor);
  card.minor = attribute(cudaDevAttrComputeCapabilityMinor);
  card.multiProcessorCount = attribute(cudaDevAttrMultiProcessorCount);
  card.warpSize = attribute(cudaDevAttrWarpSize);
  card.regsPerBlock = attribute(cudaDevAttrMaxRegistersPerBlock);
  card.regsPerMultiprocessor = attribute(cudaDevAttrMaxRegistersPerMultiprocessor);
  card.maxThreadsPerBlock = attribute(cudaDevAttrMaxThreadsPerBlock);
  card.maxThreadsDim[0] = attribute(cudaDevAttrMaxBlockDimX);
  card.maxThreadsDim[1] = attribute(cudaDevAttrMaxBlockDimY);
  card.maxThreadsDim[2] = attribute(cudaDevAttrMaxBlockDimZ);
  card.maxGridSize[0] = attribute(cudaDevAttrMaxGridDimX);
  card.maxGridSize[1] = attribute(cudaDevAttrMaxGridDimY);
  card.maxGridSize[2] = attribute(cudaDevAttrMaxGridDimZ);
  card.maxThreadsPerMultiProcessor = attribute(cudaDevAttrMaxThreadsPerMultiProcessor);
  card.maxBlocksPerMultiProcessor = attribute(cudaDevAttrMaxBlocksPerMultiprocessor);
  card.maxTexture1D = attribute(cudaDevAttrMaxTexture1DWidth);
  card.maxTexture2D[0] = attribute(cudaDevAttrMaxTexture2DWidth);
  card.maxTexture2D[1] = attribute(cudaDevAttrMaxTexture2DHeight);
  card.maxTexture3D[0] = attribute(cudaDevAttrMaxTexture3DWidth);
  card.maxTexture3D[1] = attribute(cudaDevAttrMaxTexture3DHeight);
  card.maxTexture3D[2] = attribute(cudaDevAttrMaxTexture3DDepth);
  card.memoryBusWidth = attribute(cudaDevAttrGlobalMemoryBusWidth);
  card.l2CacheSize = attribute(cudaDevAttrL2CacheSize);
  card.persistingL2CacheMaxSize = attribute(cudaDevAttrMaxPersistingL2CacheSize);
  card.canMapHostMemory = attribute(cudaDevAttrCanMapHostMemory);
  card.concurrentKernels = attribute(cudaDevAttrConcurrentKernels);
  card.ECCEnabled = attribute(cudaDevAttrEccEnabled);
  card.asyncEngineCount = attribute(cudaDevAttrAsyncEngineCount);
  card.unifiedAddressing = attribute(cudaDevAttrUnifiedAddressing);
  card.streamPrioritiesSupported = attribute(cudaDevAttrStreamPrioritiesSupported);
  card.globalL1CacheSupported = attribute(cudaDevAttrGlobalL1CacheSupported);
  card.localL1CacheSupported = attribute(cudaDevAttrLocalL1CacheSupported);
  card.managedMemory = attribute(cudaDevAttrManagedMemory);
  card.concurrentManagedAccess = attribute(cudaDevAttrConcurrentManagedAccess);
  card.computePreemptionSupported = attribute(cudaDevAttrComputePreemptionSupported);
  card.canUseHostPointerForRegisteredMem = attribute(cudaDevAttrCanUseHostPointerForRegisteredMem);
  card.cooperativeLaunch = attribute(cudaDevAttrCooperativeLaunch);
  card.hostRegisterSupported = attribute(cudaDevAttrHostRegisterSupported);
  card.memoryPoolsSupported = attribute(cudaDevAttrMemoryPoolsSupported);
  card.clockRate = attribute(cudaDevAttrClockRate);
  card.memoryClockRate = attribute(cudaDevAttrMemoryClockRate);
  card.deviceOverlap = attribute(cudaDevAttrGpuOverlap);
  card.singleToDoublePrecisionPerfRatio = attribute(cudaDevAttrSingleToDoublePrecisionPerfRatio);
  return card;
}

cudaError_t check_limit(const ApiCall& call, cudaLimit limit) {
  if (limit != cudaLimitDevRuntimeSyncDepth &&
      static_cast<std::size_t>(limit) < device().limits.size()) {
    return cudaSuccess;
  }
  return call.invalid("this device has no such limit", cudaErrorUnsupportedLimit);
}

cudaError_t set_peer_access(const ApiCall& call, int peer, bool enabled) {
  if (const cudaError_t status = check_device(call, peer)) return status;
  if (peer == current_device()) {
    return call.invalid("a device is not its own peer", cudaErrorPeerAccessUnsupported);
  }
  if (may_reach(current_device(), peer) == enabled) {
    return enabled ? call.invalid("it is enabled already", cudaErrorPeerAccessAlreadyEnabled)
                   : call.invalid("it is not enabled", cudaErrorPeerAccessNotEnabled);
  }
  device().peers ^= 1U << peer;
  return cudaSuccess;
}

}  // namespace

cudaError_t cudaGetDeviceCount(int* count) {
  return ApiCall().give(count, static_cast<int>(settings().devices.value));
}

cudaError_t cudaGetDevice(int* device) {
  return ApiCall().give(device, current_device());
}

cudaError_t cudaSetDevice(int device) {
  const cudaError_t status = check_device(ApiCall(), device);
  if (status == cudaSuccess) set_current_device(device);
  return status;
}

cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp*) {
  return ApiCall().give(device, 0);
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
  const ApiCall call;
  if (const cudaError_t status = check_device(call, device)) return status;
  ++trace().device_queries;
  return call.give(properties, describe_device(device));
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr which, int device) {
  const ApiCall call;
  if (const cudaError_t status = check_device(call, device)) return status;
  if (attribute(which) < 0) return call.invalid("the attribute is unknown");
  ++trace().device_queries;
  return call.give(value, which == cudaDevAttrPciBusId ? device : attribute(which));
}

cudaError_t cudaDeviceGetPCIBusId(char* text, int length, int device) {
  const ApiCall call;
  if (const cudaError_t status = check_device(call, device)) return status;
  if (text == nullptr || length <= 0) return call.invalid("it has no room for its result");
  std::snprintf(text, length, "0000:%02X:00.0", device);
  return cudaSuccess;
}

cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
  const ApiCall call;
  if (const cudaError_t status = check_limit(call, limit)) return status;
  return call.give(value, device().limits.at(limit));
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  const ApiCall call;
  // Old programs set the depth to which parents wait, which no longer matters.
  if (limit == cudaLimitDevRuntimeSyncDepth) return cudaSuccess;
  if (const cudaError_t status = check_limit(call, limit)) return status;
  wait_for_device();
  device().limits.at(limit) = value;
  return cudaSuccess;
}

cudaError_t cudaSetDeviceFlags(unsigned flags) {
  const ApiCall call;
  if (flags > 0xff) return call.invalid("its flags are unknown");
  device().flags = flags;
  return cudaSuccess;
}

cudaError_t cudaGetDeviceFlags(unsigned* flags) {
  const ApiCall call;
  return call.give(flags, device().flags | cudaDeviceMapHost);
}

cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache preference) {
  const ApiCall call;
  device().cache_preference = preference;
  return cudaSuccess;
}

cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* preference) {
  const ApiCall call;
  return call.give(preference, device().cache_preference);
}

cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig) {
  return cudaSuccess;
}

cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* banks) {
  return ApiCall().give(banks, cudaSharedMemBankSizeFourByte);
}

cudaError_t cudaDeviceCanAccessPeer(int* can, int device, int peer) {
  const ApiCall call;
  for (const int number : {device, peer}) {
    if (const cudaError_t status = check_device(call, number)) return status;
  }
  return call.give(can, device != peer);
}

cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned) {
  return set_peer_access(ApiCall(), peer, true);
}

cudaError_t cudaDeviceDisablePeerAccess(int peer) {
  return set_peer_access(ApiCall(), peer, false);
}

cudaError_t cudaDeviceSynchronize() {
  const ApiCall call;
  if (in_kernel()) cuemu::unsupported("cudaDeviceSynchronize in a kernel, which CUDA 12 removed");
  wait_for_device();
  return cudaSuccess;
}

cudaError_t cudaDeviceReset() {
  const ApiCall call;
  wait_for_device();
  for (Allocation* allocation : live_allocations()) {
    if (allocation->device == current_device() && !allocation->is_declared()) release(*allocation);
  }
  reset_variables(current_device());
  device() = {};
  last_error().code = cudaSuccess;
  return cudaSuccess;
}

cudaError_t cudaThreadSynchronize() {
  return cudaDeviceSynchronize();
}

cudaError_t cudaThreadExit() {
  return cudaDeviceReset();
}

cudaError_t cudaDriverGetVersion(int* version) {
  return ApiCall().give(version, CUDART_VERSION);
}

cudaError_t cudaRuntimeGetVersion(int* version) {
  return ApiCall().give(version, CUDART_VERSION);
}

cudaError_t cudaProfilerStart() {
  return cudaSuccess;
}

cudaError_t cudaProfilerStop() {
  return cudaSuccess;
}
