// Draws the Popcorn fractal with your functions.
//
//   ./workbook run 5 -- [size] [a]                  writes popcorn.png and popcorn-pale.png
//   ./workbook run 5 -- size first_a last_a count   writes popcorn-0.png, ... and popcorn.csv
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

#include "common/arguments.hpp"
#include "common/device_buffer.hpp"
#include "common/png.hpp"
#include "common/timer.hpp"
#include "popcorn.hpp"

using Counter = void (*)(unsigned* hits, int width, int height, float a);

struct Summary {
  unsigned long long hits;
  unsigned busiest;  // the count of the pixel with the most
};

Summary summarise(const DeviceBuffer<unsigned>& hits) {
  const std::vector<unsigned> counts = hits.to_host();
  return {std::accumulate(counts.begin(), counts.end(), 0ULL),
          *std::max_element(counts.begin(), counts.end())};
}

std::size_t area(int size) {
  return static_cast<std::size_t>(size) * size;
}

void save(const std::string& path, const std::vector<Rgba>& image, int size) {
  write_png(path.c_str(), image.data(), size, size);
  std::printf("wrote %s\n", path.c_str());
}

void draw(const std::string& path, int size, float a) {
  std::vector<Rgba> image(area(size));
  draw_popcorn(image.data(), size, size, a, strong_palette);
  save(path, image, size);
}

// The first call is not timed: it also loads the kernel onto the GPU.
DeviceBuffer<unsigned> demonstrate(const char* name, Counter count_hits, int size, float a) {
  DeviceBuffer<unsigned> hits(area(size));
  count_hits(hits.data(), 1, 1, a);
  hits.set_to_zero();
  {
    const ScopedTimer timer(name);
    count_hits(hits.data(), size, size, a);
  }
  const Summary summary = summarise(hits);
  std::printf("  %llu hits, %u of them on the busiest pixel\n", summary.hits, summary.busiest);
  return hits;
}

void one_picture(int size, float a) {
  const DeviceBuffer<unsigned> hits = demonstrate("count_hits_1d", count_hits_1d, size, a);
  demonstrate("count_hits_2d", count_hits_2d, size, a);
  demonstrate("count_hits_fast", count_hits_fast, size, a);

  DeviceBuffer<Rgba> image(hits.size());
  image.set_to_zero();
  colour_hits(hits.data(), image.data(), hits.size(), pale_palette);
  save("popcorn-pale.png", image.to_host(), size);
  draw("popcorn.png", size, a);
}

// The column of times is left empty on the emulator.
void sweep(int size, float first_a, float last_a, int count) {
  std::FILE* csv = std::fopen("popcorn.csv", "w");
  if (csv == nullptr) {
    std::perror("popcorn.csv");
    std::exit(EXIT_FAILURE);
  }
  std::fprintf(csv, "a,hits,busiest_pixel,count_hits_1d_ms\n");
  const bool timed = !device_info().emulated;
  DeviceBuffer<unsigned> hits(area(size));
  count_hits_1d(hits.data(), 1, 1, first_a);
  hits.set_to_zero();
  for (int i = 0; i < count; ++i) {
    const float a = first_a + (last_a - first_a) * i / (count - 1);
    const ScopedTimer timer;
    count_hits_1d(hits.data(), size, size, a);
    const std::string time = timed ? std::to_string(timer.milliseconds()) : "";
    const Summary summary = summarise(hits);
    std::fprintf(csv, "%g,%llu,%u,%s\n", a, summary.hits, summary.busiest, time.c_str());
    draw("popcorn-" + std::to_string(i) + ".png", size, a);
  }
  std::fclose(csv);
  std::printf("wrote popcorn.csv\n");
}

int main(int argc, char** argv) {
  if (argc == 4 || argc > 5) {
    std::fprintf(stderr, "give [size] [a], or size first_a last_a count\n");
    return EXIT_FAILURE;
  }
  const int size = argument(argc, argv, 1, device_info().emulated ? 160 : 1024, 1, 65535);
  const float a = argument(argc, argv, 2, 0.03, 0, 10);
  print_device_info();
  if (argc == 5) {
    sweep(size, a, argument(argc, argv, 3, a, 0, 10), argument(argc, argv, 4, 2, 2, 1000));
  } else {
    one_picture(size, a);
  }
}
