about: Without a policy, Thrust runs on the host and reads device memory there.
step: 1
kind: device-pointer
edits:
  - replace: |-
      thrust::transform(thrust::device, in
    with: |-
      thrust::transform(in
