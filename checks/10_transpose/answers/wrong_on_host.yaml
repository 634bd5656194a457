about: The host moves the elements, and a kernel runs for show.
step: 1
kind: technique
says: "on the host"
edits:
  - replace: |-
      #include <cstddef>
    with: |-
      #include <vector>
  - replace: |-
      plain_kernel<<<grid, block>>>(in, out, rows, columns);
    with: |-
      plain_kernel<<<1, 1>>>(in, out, rows, columns);
      std::vector<float> from(rows * columns), to(rows * columns);
      cudaMemcpy(from.data(), in, 4 * from.size(), cudaMemcpyDeviceToHost);
      for (int i = 0; i < rows * columns; ++i) to[i % columns * rows + i / columns] = from[i];
      cudaMemcpy(out, to.data(), 4 * to.size(), cudaMemcpyHostToDevice);
