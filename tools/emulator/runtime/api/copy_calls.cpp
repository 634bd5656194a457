// The API that copies and fills memory, and finds __device__ and __constant__ variables.
#include "cuda_runtime_api.h"
#include "tools/emulator/runtime/api/copies.hpp"
#include "tools/emulator/runtime/api/streams.hpp"
#include "tools/emulator/runtime/memory/variables.hpp"

using namespace emu;

namespace {

Rows rows_of(cudaPitchedPtr box, cudaPos corner) {
  const std::size_t slice_pitch = box.pitch * box.ysize;
  return {static_cast<char*>(box.ptr) + corner.z * slice_pitch + corner.y * box.pitch + corner.x,
          box.pitch, slice_pitch};
}

cudaError_t copy_box(const ApiCall& call, const cudaMemcpy3DParms* box, Queue queue) {
  if (box == nullptr) return call.invalid("its parameters are null");
  if (box->srcArray != nullptr || box->dstArray != nullptr) cuemu::unsupported("CUDA arrays");
  return copy(call, rows_of(box->dstPtr, box->dstPos), rows_of(box->srcPtr, box->srcPos),
              box->extent, box->kind, queue);
}

cudaError_t copy_peer(const ApiCall& call, void* to, int to_device, const void* from,
                      int from_device, size_t bytes, Queue queue) {
  for (const int device : {to_device, from_device}) {
    if (const cudaError_t status = check_device(call, device)) return status;
  }
  return copy(call, {to}, {from}, {bytes, 1, 1}, cudaMemcpyDeviceToDevice, queue);
}

// Null, with the error set, when it is no variable.
Allocation* find_symbol(const ApiCall& call, const void* symbol) {
  Allocation* const found = allocation_at(address_of(symbol));
  if (found != nullptr && found->origin == Origin::variable) return found;
  call.fail(cudaErrorInvalidSymbol, base::Kind::api_error, "it was not given a device variable",
            "Pass the __device__ or __constant__ variable itself, with no &, cast or quotes.");
  return nullptr;
}

cudaError_t copy_symbol(const ApiCall& call, const void* symbol, size_t offset, const void* other,
                        size_t bytes, bool to_symbol, cudaMemcpyKind kind, Queue queue) {
  if (find_symbol(call, symbol) == nullptr) return cudaErrorInvalidSymbol;
  if (kind == cudaMemcpyHostToHost ||
      kind == (to_symbol ? cudaMemcpyDeviceToHost : cudaMemcpyHostToDevice)) {
    return call.invalid("its direction does not fit the call", cudaErrorInvalidMemcpyDirection);
  }
  show_variables_of(current_device());
  const Rows variable{.first = static_cast<const char*>(symbol) + offset, .is_symbol = true};
  return copy(call, to_symbol ? variable : Rows{other}, to_symbol ? Rows{other} : variable,
              {bytes, 1, 1}, kind, queue);
}

}  // namespace

cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
  return copy(ApiCall(), {to}, {from}, {bytes, 1, 1}, kind, {});
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream) {
  return copy(ApiCall(), {to}, {from}, {bytes, 1, 1}, kind, stream);
}

cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                         size_t width, size_t height, cudaMemcpyKind kind) {
  return copy(ApiCall(), {to, to_pitch}, {from, from_pitch}, {width, height, 1}, kind, {});
}

cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                              size_t width, size_t height, cudaMemcpyKind kind,
                              cudaStream_t stream) {
  return copy(ApiCall(), {to, to_pitch}, {from, from_pitch}, {width, height, 1}, kind, stream);
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* copy) {
  return copy_box(ApiCall(), copy, {});
}

cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* copy, cudaStream_t stream) {
  return copy_box(ApiCall(), copy, stream);
}

cudaError_t cudaMemcpyPeer(void* to, int to_device, const void* from, int from_device,
                           size_t bytes) {
  return copy_peer(ApiCall(), to, to_device, from, from_device, bytes, {});
}

cudaError_t cudaMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device,
                                size_t bytes, cudaStream_t stream) {
  return copy_peer(ApiCall(), to, to_device, from, from_device, bytes, stream);
}

cudaError_t cudaMemset(void* to, int byte, size_t bytes) {
  return fill(ApiCall(), {to}, byte, {bytes, 1, 1}, {});
}

cudaError_t cudaMemsetAsync(void* to, int byte, size_t bytes, cudaStream_t stream) {
  return fill(ApiCall(), {to}, byte, {bytes, 1, 1}, stream);
}

cudaError_t cudaMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height) {
  return fill(ApiCall(), {to, pitch}, byte, {width, height, 1}, {});
}

cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int byte, size_t width, size_t height,
                              cudaStream_t stream) {
  return fill(ApiCall(), {to, pitch}, byte, {width, height, 1}, stream);
}

cudaError_t cudaMemset3D(cudaPitchedPtr to, int byte, cudaExtent extent) {
  return fill(ApiCall(), rows_of(to, {}), byte, extent, {});
}

cudaError_t cudaMemset3DAsync(cudaPitchedPtr to, int byte, cudaExtent extent, cudaStream_t stream) {
  return fill(ApiCall(), rows_of(to, {}), byte, extent, stream);
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                               cudaMemcpyKind kind) {
  return copy_symbol(ApiCall(), symbol, offset, from, bytes, true, kind, {});
}

cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset,
                                 cudaMemcpyKind kind) {
  return copy_symbol(ApiCall(), symbol, offset, to, bytes, false, kind, {});
}

cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes,
                                    size_t offset, cudaMemcpyKind kind, cudaStream_t stream) {
  return copy_symbol(ApiCall(), symbol, offset, from, bytes, true, kind, stream);
}

cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                      cudaMemcpyKind kind, cudaStream_t stream) {
  return copy_symbol(ApiCall(), symbol, offset, to, bytes, false, kind, stream);
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol) {
  const ApiCall call;
  Allocation* const variable = find_symbol(call, symbol);
  if (variable == nullptr) return cudaErrorInvalidSymbol;
  variable->address_known = true;
  return call.give(pointer, variable->data());
}

cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol) {
  const ApiCall call;
  const Allocation* const variable = find_symbol(call, symbol);
  return variable != nullptr ? call.give(bytes, variable->bytes()) : cudaErrorInvalidSymbol;
}
