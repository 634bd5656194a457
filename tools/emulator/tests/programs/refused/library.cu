// NVIDIA's libraries are not part of the emulator.
#include <cufft.h>  // error: unsupported

int main() {}
