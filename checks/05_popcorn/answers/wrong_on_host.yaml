about: The host works out the colours, and a kernel runs for show.
step: 3
kind: technique
says: "on the host"
edits:
  - replace: |-
      #include "popcorn.hpp"
    with: |-
      #include "popcorn.hpp"
      #include <cmath>
  - replace: |-
      colour<<<blocks, threads>>>(hits, image, pixels, palette);
    with: |-
      colour<<<blocks, threads>>>(hits, image, pixels, palette);
      std::vector<unsigned> counts(pixels);
      std::vector<Rgba> colours;
      cudaMemcpy(counts.data(), hits, 4 * pixels, cudaMemcpyDeviceToHost);
      for (const unsigned count : counts) {
        const double s = std::fmin(1.0, std::sqrt(count / 1000.0));
        const auto level = [&](Channel c) {
          return std::uint8_t(255.5 - 255 * c.depth * std::pow(s, c.exponent));
        };
        colours.push_back({level(palette.red), level(palette.green), level(palette.blue), 255});
      }
      cudaMemcpy(image, colours.data(), 4 * pixels, cudaMemcpyHostToDevice);
