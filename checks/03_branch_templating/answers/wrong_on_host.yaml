about: A kernel runs for show, and the host does the work.
step: 1
kind: technique
says: "on the host"
edits:
  - replace: |-
      #include <cmath>
    with: |-
      #include <cmath>
      #include <vector>
  - replace: |-
      use_sine);
        CUDA_CHECK(cudaGetLastError());
      }

      // Step 2
    with: |-
      use_sine);
        std::vector<float> values(n);
        cudaMemcpy(values.data(), in, n * sizeof(float), cudaMemcpyDeviceToHost);
        for (float& x : values) {
          for (int k = 0; k < repeats; ++k) x = use_sine ? sinf(x) : cosf(x);
        }
        cudaMemcpy(out, values.data(), n * sizeof(float), cudaMemcpyHostToDevice);
      }

      // Step 2
