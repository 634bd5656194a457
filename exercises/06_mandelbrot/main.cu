// Draws the Mandelbrot set with each of your functions, and writes a PNG file for each.
//
//   ./workbook run 6 -- [size] [max_depth] [init_subdiv] [subdiv]
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/png.hpp"
#include "common/timer.hpp"
#include "mandelbrot.hpp"

struct Colour {
  std::uint8_t red, green, blue, opacity;
};

// From night blue through white to amber. The set is black, and an unwritten pixel magenta.
Colour colour_of(int dwell) {
  if (dwell < 0 || dwell > max_dwell) return {255, 0, 255, 255};
  if (dwell == max_dwell) return {0, 0, 0, 255};
  const double t = std::log(dwell + 1.0) / std::log(max_dwell);
  const auto bump = [t](double centre, double width) {
    return static_cast<std::uint8_t>(255 * std::exp(-std::pow((t - centre) / width, 2)));
  };
  return {bump(0.82, 0.33), bump(0.7, 0.33), bump(0.53, 0.33), 255};
}

template <typename Dwell>
void save(const std::string& name, const Dwell* dwells, Frame frame) {
  std::vector<Colour> image(static_cast<std::size_t>(frame.width) * frame.height);
  for (std::size_t i = 0; i < image.size(); ++i) image[i] = colour_of(dwells[i]);
  const std::string path = "mandelbrot-" + name + ".png";
  write_png(path.c_str(), image.data(), frame.width, frame.height);
  std::printf("  wrote %s\n", path.c_str());
}

// The first call, on one pixel, is not timed: it also loads the kernels onto the GPU.
template <typename Draw>
void demonstrate(const char* name, Frame frame, Draw draw) {
  DeviceBuffer<int> dwells(static_cast<std::size_t>(frame.width) * frame.height);
  draw(dwells.data(), make_frame(1, 1, whole_set));
  CUDA_CHECK(cudaMemset(dwells.data(), 0xff, dwells.bytes()));
  {
    const ScopedTimer timer(name);
    draw(dwells.data(), frame);
  }
  save(name, dwells.to_host().data(), frame);
}

void demonstrate_recursion(Frame frame, Subdivision subdivision) {
  DeviceBuffer<Launches> launches(1);
  reserve_launches(frame, subdivision);
  demonstrate("recursive", frame, [&](int* dwells, Frame drawn) {
    launches.set_to_zero();
    dwells_recursive(dwells, drawn, drawn.width == 1 ? Subdivision{1, 1, 2} : subdivision,
                     launches.data());
  });
  const Launches made = launches.to_host().front();
  std::printf("  child launches: %u per-pixel, %u fill, %u block, %u failed\n", made.per_pixel,
              made.fill, made.block, made.failed);
}

void demonstrate_copy(Frame frame) {
  const std::size_t pixels = static_cast<std::size_t>(frame.width) * frame.height;
  std::uint16_t* dwells = nullptr;
  CUDA_CHECK(cudaMallocHost(&dwells, pixels * sizeof *dwells));  // pinned memory
  std::fill_n(dwells, pixels, UINT16_MAX);
  {
    const ScopedTimer timer("to-host");
    dwells_to_host(dwells, frame);
  }
  save("to-host", dwells, frame);
  CUDA_CHECK(cudaFreeHost(dwells));
}

int main(int argc, char** argv) {
  const int size = argument(argc, argv, 1, device_info().emulated ? 320 : 2048, 1, 65535);
  const int max_depth = argument(argc, argv, 2, 6, 1, 24);
  const int init_subdiv = argument(argc, argv, 3, std::min(size, 4), 1, size);
  const int subdiv = argument(argc, argv, 4, 2, 2, 64);
  print_device_info();

  const Frame frame = make_frame(size, size, whole_set);
  demonstrate("per-pixel", frame, dwells_per_pixel);
  demonstrate_recursion(frame, {max_depth, init_subdiv, subdiv});
  demonstrate("fast", frame, dwells_fast);
  demonstrate_copy(frame);
}
