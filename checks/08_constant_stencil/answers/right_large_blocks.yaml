about: Blocks of 512, doubles for the sums, and the weights copied asynchronously.
edits:
  - replace: |-
      block_size = 256
    with: |-
      block_size = 512
  - replace: |-
      const float* window) {
        float sum
    with: |-
      const float* window) {
        double sum
  - replace: |-
      cudaMemcpyToSymbol(constant_weights, weights.weight, sizeof weights.weight)
    with: |-
      cudaMemcpyToSymbolAsync(constant_weights, &weights, sizeof weights, 0,
                                cudaMemcpyHostToDevice)
