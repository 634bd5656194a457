about: No tile is filled, children are fired and forgotten, and the kernel writes to the host.
edits:
  - replace: |-
      dwell != mixed && !holds_origin(store.frame, tile)
    with: |-
      false
  - replace: |-
      subdivide<<<parts, block_size>>>(dwells, frame, region,
    with: |-
      subdivide<<<parts, block_size, 0, cudaStreamFireAndForget>>>(dwells, frame, region,
  - replace: |-
      paint(picture.data(), frame);
    with: |-
      paint(dwells, frame);
  - replace: |-
      cudaMemcpy(dwells, picture.data(), picture.bytes(), cudaMemcpyDeviceToHost)
    with: |-
      cudaDeviceSynchronize()
