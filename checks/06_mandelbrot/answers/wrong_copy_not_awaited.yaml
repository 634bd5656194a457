about: The function returns while the copy is still running.
step: 6
kind: not-waited
edits:
  - replace: |-
      DeviceBuffer<std::uint16_t> picture(static_cast<std::size_t>(frame.width) * frame.height);
    with: |-
      static DeviceBuffer<std::uint16_t> picture(1 << 20);
  - replace: |-
      cudaMemcpy(dwells, picture.data(), picture.bytes(),
    with: |-
      cudaMemcpyAsync(dwells, picture.data(), 2 * frame.width * frame.height,
