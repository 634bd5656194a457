about: 32-bit dwells are copied, and the host narrows them.
step: 6
kind: technique
says: "bytes were copied"
edits:
  - replace: |-
      DeviceBuffer<std::uint16_t> picture(
    with: |-
      DeviceBuffer<int> picture(
  - replace: |-
      CUDA_CHECK(cudaMemcpy(dwells, picture.data(), picture.bytes(), cudaMemcpyDeviceToHost));
    with: |-
      for (const int dwell : picture.to_host()) *dwells++ = dwell;
