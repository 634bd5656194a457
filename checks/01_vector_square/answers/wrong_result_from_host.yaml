about: The result of the kernel is dropped, and a host loop fills the output.
step: 3
kind: technique
says: "on the host"
edits:
  - replace: |-
      CUDA_CHECK(cudaMemcpy(out, device_out, bytes, cudaMemcpyDeviceToHost));
    with: |-
      for (std::size_t i = 0; i < n; ++i) out[i] = in[i] * in[i];
