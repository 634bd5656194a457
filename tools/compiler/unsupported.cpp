#include "tools/compiler/unsupported.hpp"

#include <fnmatch.h>

#include <sstream>

namespace compiler {
namespace {

struct Family {
  std::string_view feature;   // empty when the name says it all
  std::string_view patterns;  // as in a shell
};

constexpr Family header_families[] = {
    {"cuBLAS", "cublas.h cublas_v2.h cublas_api.h cublasLt.h cublasXt.h"},
    {"cuRAND beyond its default generator in kernels", "curand_[!k]*.h"},
    {"cuFFT", "cufft.h cufftXt.h cufftw.h"},
    {"cuSPARSE", "cusparse.h cusparse_v2.h"},
    {"cuSOLVER", "cusolver*.h"},
    {"cuDNN", "cudnn*.h"},
    {"NCCL", "nccl.h"},
    {"NPP", "npp*.h"},
    {"NVML", "nvml.h"},
    {"NVRTC", "nvrtc.h"},
    {"CUPTI", "cupti*.h"},
    {"CUB", "cub/*.cuh"},
    {"reduced-precision types", "cuda_bf16.h cuda_fp[468].h"},
    {"tensor cores", "mma.h"},
    {"graphics interoperation", "cuda_*_interop.h cudaGL.h cudaEGL.h"},
    {"textures and surfaces",
     "texture_*functions.h texture_types.h surface_*functions.h surface_types.h "
     "cuda_texture_types.h channel_descriptor.h"},
    {"asynchronous copies and barriers",
     "cuda_pipeline*.h cuda_awbarrier*.h cuda/pipeline cuda/barrier cuda/std/barrier "
     "cooperative_groups/memcpy_async.h"},
    {"libcu++'s synchronisation", "cuda/semaphore cuda/std/semaphore cuda/latch cuda/std/latch"},
    {"",
     "cuda/ptx cuda/annotated_ptr cuda/memory_resource cuda/stream_ref cuda_occupancy.h "
     "sm_[236][0-5]_*.h common_functions.h device_double_functions.h device_types.h host_config.h "
     "library_types.h crt/*.h"},
};

constexpr Family separate_packages[] = {
    {"",
     "cublas* curand* cufft* cusparse* cusolver* cudnn* nccl.h npp* nvml.h nvrtc.h cupti* nvtx3/* "
     "cuda_profiler_api.h"},
};

constexpr Family name_families[] = {
    {"cuRAND beyond its default generator in kernels",
     "curand[A-RT-Z]* curandSe* curandStatus* curandState[A-Z]* CURAND_* curand_poisson* "
     "curand_discrete* curand*4"},
    {"CUDA graphs",
     "cudaGraph_t cudaGraph[A-Z]* cudaStream*Capture* cudaStreamIsCapturing cuda*NodeParams "
     "cudaUserObject* cudaKernelNode* cudaStreamGraph* cudaDevice*GraphMem* cudaMemsetParams"},
    {"graphics interoperation", "cudaGraphics[A-Z]* cudaGL[A-Z]* cudaEGL[A-Z]*"},
    {"textures and surfaces",
     "tex[123]D tex[123]D[fgGL]* texCubemap* surf[123]D[rwL]* cuda*Texture* cuda*Surface* "
     "cudaResViewFormat* surfCubemap* cudaGetChannelDesc cudaResource[DTV]* cudaChannelFormat* "
     "cudaCreateChannelDesc* cudaAddressMode* cudaFilterMode* cudaReadMode* cudaBoundaryMode* "
     "cudaMalloc*Array cudaFree*Array cudaMemcpy*Array* cudaArray[A-Z]* cuda*MipmappedArray*"},
    {"the driver API",
     "cuInit cuDevice[A-Z]* cuCtx[A-Z]* cuModule[A-Z]* cuMem[A-Zcs]* cuLaunch[A-Z]* cuStream[A-Z]* "
     "cuEvent[A-Z]* cuGetError* cuDriverGetVersion CUresult CUdevice CUdeviceptr CUcontext "
     "CUmodule CUfunction CUstream CUevent CUDA_SUCCESS CU_DEVICE_*"},
    {"OpenMP", "omp_*"},
    {"memory pools",
     "cudaMemPool* cudaMallocFromPoolAsync cudaDevice[GS]etMemPool cudaMem[GS]et*MemPool "
     "cudaMemAccess* cudaMemAllocation* cudaMemHandleType*"},
    {"sharing between processes", "cudaIpc[A-Z]* cuda*External*"},
    {"thread block clusters",
     "__cluster* __threadfence_cluster __isClusterShared cudaCluster* cudaFuncAttribute*Cluster* "
     "this_cluster cluster_group cudaOccupancy*Cluster*"},
    {"launch attributes",
     "cudaLaunchKernelEx* cudaLaunchConfig_t cudaLaunchAttribute* cudaGridDependencySynchronize "
     "cudaTriggerProgrammaticLaunchCompletion"},
    {"cache policies",
     "cudaStream[GS]etAttribute cudaStreamAttr* cudaAccessP* cudaCtxResetPersistingL2Cache"},
    {"reduced-precision types", "__nv_bfloat* __nv_fp[468]*"},
    {"loading code at run time",
     "cudaLibrary* cudaJit* cudaKernel_t cudaFunction_t cudaGetKernel cudaGetFuncBySymbol "
     "*DriverEntryPoint*"},
    {"dynamic programming instructions", "__vim[ai][xn]* __vibm[ai][xn]_* __viaddm[ai][xn]_*"},
    {"",
     "cudaDeviceGetByPCIBusId cudaDeviceGetP2P* cudaDevP2PAttr* cudaDeviceP2PAttr cudaInitDevice "
     "cudaSetValidDevices cudaFuncGetName cudaFuncGetParamInfo cudaHostGetFlags cudaMemRange* "
     "cudaMem*BatchAsync cudaMemcpy3DPeer* cudaOccupancy*WithFlags "
     "cudaOccupancyAvailableDynamicSMemPerBlock cudaStreamCopyAttributes cudaStreamGetDevice "
     "cudaStreamGetId cudaGetParameterBuffer cudaLaunchDevice cudaDataType* cudaLogs* "
     "*GPUDirectRDMA* cuda*Numa* cudaAsync[CN]* __barrier_sync* __pm[0-3] __isGridConstant "
     "__cvta_* __nv_* __prof_trigger"},
    {"tensor cores", "nvcuda wmma"},
    {"asynchronous copies and barriers", "__pipeline_* __mbarrier_* memcpy_async"},
};

template <std::size_t size>
std::optional<std::string> feature_of(std::string_view text, const Family (&families)[size]) {
  const std::string name(text);
  for (const Family& family : families) {
    std::istringstream patterns{std::string(family.patterns)};
    for (std::string pattern; patterns >> pattern;) {
      if (fnmatch(pattern.c_str(), name.c_str(), 0) != 0) continue;
      return family.feature.empty() ? name : std::string(family.feature) + " (" + name + ")";
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> feature_of_header(std::string_view header) {
  return feature_of(header, header_families);
}

std::optional<std::string> feature_of_name(std::string_view name) {
  return feature_of(name, name_families);
}

bool is_packaged_apart(std::string_view header) {
  return feature_of(header, separate_packages).has_value();
}

base::Finding unsupported(const base::Location& where, const std::string& feature) {
  return {.kind = base::Kind::unsupported,
          .where = where,
          .message = "the emulator does not support " + feature,
          .detail = "This says nothing against your code. It needs a GPU: use --backend gpu."};
}

}  // namespace compiler
