about: copy_if writes to a buffer with room for a sixth of the values.
step: 3
kind: out-of-bounds
line: "thrust::copy_if"
edits:
  - replace: |-
      const std::size_t* end = thrust::copy_if(thrust::device, index, index + n, x, indices, is_high);
        return end - indices;
    with: |-
      DeviceBuffer<std::size_t> few(n / 6);
      const std::size_t count =
          thrust::copy_if(thrust::device, index, index + n, x, few.data(), is_high) - few.data();
      thrust::copy(thrust::device, few.data(), few.data() + count, indices);
      return count;
