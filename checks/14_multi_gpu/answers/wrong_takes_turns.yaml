about: The host waits for each device before it starts the next.
step: 2
kind: technique
says: "take turns"
edits:
  - replace: |-
      upload(part, in, n);
          advance(part);
    with: |-
      upload(part, in, n);
      advance(part);
      CUDA_CHECK(cudaStreamSynchronize(part.stream));
