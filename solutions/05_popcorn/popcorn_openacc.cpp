// Popcorn in OpenACC: plain loops, from which the compiler writes the kernels.
//
//   popcorn_openacc count SIZE A FILE          counts hits with step size A
//   popcorn_openacc colour SIZE PERIOD FILE    colours counts that rise from 0, over and over
//
// It prints the milliseconds of each run, and writes the output to FILE. Set
// ACC_DEVICE_TYPE=nvidia, or without a GPU the loops run on the CPU and nothing says so.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include "../../exercises/05_popcorn/popcorn.hpp"

namespace {

// Gangs become blocks, and a gang's workers and vector lanes its warps and their threads.
void count_hits(unsigned* hits, int size, float a) {
  constexpr float pi = 3.14159265F;
  const int pixels = size * size;
#pragma acc parallel loop gang worker vector present(hits[0 : pixels])
  for (int i = 0; i < pixels; ++i) hits[i] = 0;

  const auto side = static_cast<float>(size);
#pragma acc parallel loop gang worker vector collapse(2) present(hits[0 : pixels])
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      float x = 5 - 10 * (static_cast<float>(column) + 0.5F) / side;
      float y = 10 * (static_cast<float>(row) + 0.5F) / side - 5;
#pragma acc loop seq
      for (int step = 0; step < orbit_steps; ++step) {
        x += a * cosf(31.1F * a + y + cosf(-43.4F * a + pi * x));
        y += a * cosf(-43.3F * a + x + cosf(22.2F * a + pi * y));
        const float across = (5 - x) * (side / 10);
        const float down = (y + 5) * (side / 10);
        if (across >= 0 && across < side && down >= 0 && down < side) {
          const int pixel = static_cast<int>(down) * size + static_cast<int>(across);
#pragma acc atomic update
          hits[pixel] += 1;
        }
      }
    }
  }
}

#pragma acc routine seq
std::uint8_t shade(Channel channel, float strength) {
  return static_cast<std::uint8_t>(255.5F - 255 * channel.depth * powf(strength, channel.exponent));
}

void colour(const unsigned* hits, Rgba* image, int pixels, Palette palette) {
#pragma acc parallel loop gang worker vector present(hits[0 : pixels], image[0 : pixels]) \
    firstprivate(palette)
  for (int i = 0; i < pixels; ++i) {
    const float strength = fminf(1, sqrtf(static_cast<float>(hits[i]) / hits_for_full_strength));
    image[i] = {shade(palette.red, strength), shade(palette.green, strength),
                shade(palette.blue, strength), 255};
  }
}

// An OpenACC loop waits for its kernel, so the host's clock will do.
template <typename Stage>
void time_runs(Stage stage) {
  for (int run = 0; run < 6; ++run) {
    const auto start = std::chrono::steady_clock::now();
    stage();
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    std::printf("%f\n", time.count());
  }
}

template <typename T>
bool save(const char* path, const std::vector<T>& values) {
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(values.data()),
             static_cast<std::streamsize>(values.size() * sizeof(T)));
  return file.flush().good();
}

bool time_counting(int size, float a, const char* path) {
  std::vector<unsigned> counts(static_cast<std::size_t>(size) * size);
  unsigned* hits = counts.data();
  // The array stays on the device for all the runs.
#pragma acc data copyout(hits[0 : size * size])
  time_runs([&] { count_hits(hits, size, a); });
  return save(path, counts);
}

bool time_colouring(int pixels, int period, const char* path) {
  std::vector<unsigned> counts(pixels);
  for (int i = 0; i < pixels; ++i) counts[i] = i % period;
  std::vector<Rgba> colours(pixels);
  const unsigned* hits = counts.data();
  Rgba* image = colours.data();
#pragma acc data copyin(hits[0 : pixels]) copyout(image[0 : pixels])
  time_runs([&] { colour(hits, image, pixels, pale_palette); });
  return save(path, colours);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 5) {
    std::fprintf(stderr, "give count SIZE A FILE, or colour SIZE PERIOD FILE\n");
    return 1;
  }
  const int size = std::stoi(argv[2]);
  const bool saved = std::string(argv[1]) == "colour"
                         ? time_colouring(size * size, std::stoi(argv[3]), argv[4])
                         : time_counting(size, std::stof(argv[3]), argv[4]);
  return saved ? 0 : 1;
}
