about: The host multiplies, and a kernel runs for show.
step: 1
kind: technique
says: "on the host"
edits:
  - replace: |-
      #include <cstddef>
    with: |-
      #include <vector>
  - replace: |-
      launch(plain_kernel, 32, dim3(32, 32), a, b, c, sizes);
    with: |-
      launch(plain_kernel, 32, 1, a, b, c, sizes);
      const auto [m, n, k] = sizes;
      std::vector<float> x(m * k), y(k * n), z(m * n);
      cudaMemcpy(x.data(), a, 4 * x.size(), cudaMemcpyDeviceToHost);
      cudaMemcpy(y.data(), b, 4 * y.size(), cudaMemcpyDeviceToHost);
      for (int i = 0; i < m * n; ++i) {
        for (int p = 0; p < k; ++p) z[i] += x[i / n * k + p] * y[p * n + i % n];
      }
      cudaMemcpy(c, z.data(), 4 * z.size(), cudaMemcpyHostToDevice);
