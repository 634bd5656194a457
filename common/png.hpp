// Saves a picture as a PNG file. Link with -lpng.
#pragma once

#include <cstdio>
#include <cstdlib>

#include <png.h>

// `rgba` is host memory that holds the rows from top to bottom, with four bytes a pixel: red,
// green, blue and opacity.
inline void write_png(const char* path, const void* rgba, int width, int height) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.format = PNG_FORMAT_RGBA;
  image.width = width;
  image.height = height;
  if (png_image_write_to_file(&image, path, 0, rgba, 0, nullptr) == 0) {
    std::fprintf(stderr, "cannot write %s: %s\n", path, image.message);
    std::exit(EXIT_FAILURE);
  }
}
