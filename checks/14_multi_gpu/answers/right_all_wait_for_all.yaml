about: Parts are rounded up, and in step 4 every stream waits for every other.
edits:
  - replace: |-
      Part part{devices[k], n * k / count};
    with: |-
      const std::size_t share = (n + count - 1) / count;
      Part part{devices[k], std::min(n, k * share)};
  - replace: |-
      n * (k + 1) / count - part.first
    with: |-
      std::min(share, n - part.first)
  - replace: |-
      for (std::size_t k = 1; k < parts.size(); ++k) {
            CUDA_CHECK(cudaStreamWaitEvent(parts[k].stream, sent[k - 1]));
            CUDA_CHECK(cudaStreamWaitEvent(parts[k - 1].stream, sent[k]));
    with: |-
      for (const Part& part : parts) {
        for (cudaEvent_t event : sent) CUDA_CHECK(cudaStreamWaitEvent(part.stream, event));
