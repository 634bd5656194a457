# shellcheck shell=bash
# What the benchmark and the Slurm trial share. Both are given the program workbook-course.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../../.." && pwd)

# make_class FOLDER COUNT: answers to exercise 01 that all differ. Of every ten, six are right, three
# have a common mistake, and one does not compile.
make_class() {
  local i solution source
  solution=$(<"$root/solutions/01_vector_square/square.cu")
  for ((i = 0; i < $2; ++i)); do
    source=${solution//square_one_each/kernel_$i}
    case $((i % 10)) in
      1) source=${source/'if (i < n) out'/out} ;;
      3) source=${source/'(n + per_block - 1)'/n} ;;
      5) source=${source/'CUDA_CHECK(cudaFree(device_in));'/} ;;
      7) source=${source/'threadIdx.x;'/threadId.x;} ;;
    esac
    mkdir -p "$1/student$i"
    printf '%s\n' "$source" >"$1/student$i/square.cu"
  done
}
