about: Step 1 goes through a pinned buffer, step 3 uses two slots, and step 4 waits for the device.
edits:
  - replace: |-
      auto* input = const_cast<double*>(in);  // pinning does not change the contents
        CUDA_CHECK(cudaHostRegister(input, values.bytes(), cudaHostRegisterDefault));
        CUDA_CHECK(cudaHostRegister(out, values.bytes(), cudaHostRegisterDefault));
    with: |-
      double* staged = nullptr;
      CUDA_CHECK(cudaMallocHost(&staged, values.bytes()));
      std::copy(in, in + n, staged);
  - replace: |-
      cudaMemcpy(values.data(), in,
    with: |-
      cudaMemcpy(values.data(), staged,
  - replace: |-
      cudaMemcpy(out, values
    with: |-
      cudaMemcpy(staged, values
  - replace: |-
      CUDA_CHECK(cudaHostUnregister(input));
    with: |-
      std::copy(staged, staged + n, out);
  - replace: |-
      cudaHostUnregister(out)
    with: |-
      cudaFreeHost(staged)
  - replace: |-
      count * sizeof(double);
          const int slot = first / chunk % slots;
    with: |-
      count * sizeof(double);
      const int slot = first / chunk % 2;
  - replace: |-
      cudaStreamSynchronize(download)
    with: |-
      cudaDeviceSynchronize()
