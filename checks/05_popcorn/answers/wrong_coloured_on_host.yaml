about: The counts, which are as large as the picture, are copied in its place.
step: 4
kind: technique
says: "no kernel coloured"
edits:
  - replace: |-
      #include "popcorn.hpp"
    with: |-
      #include "popcorn.hpp"
      #include <cmath>
  - replace: |-
      colour_hits(hits.data(), colours.data(), pixels, palette);
        CUDA_CHECK(cudaMemcpy(image, colours.data(), colours.bytes(), cudaMemcpyDeviceToHost));
    with: |-
      for (const unsigned count : hits.to_host()) {
        const double s = std::fmin(1.0, std::sqrt(count / 1000.0));
        const auto level = [&](Channel c) {
          return std::uint8_t(255.5 - 255 * c.depth * std::pow(s, c.exponent));
        };
        *image++ = {level(palette.red), level(palette.green), level(palette.blue), 255};
      }
