about: The indices are stored first, and then copied onto themselves.
step: 3
kind: overlap
line: "thrust::copy_if"
edits:
  - replace: |-
      const std::size_t* end = thrust::copy_if(thrust::device, index, index + n, x, indices, is_high);
    with: |-
      thrust::copy(thrust::device, index, index + n, indices);
      const auto* end = thrust::copy_if(thrust::device, indices, indices + n, x, indices, is_high);
