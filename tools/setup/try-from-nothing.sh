#!/usr/bin/env bash
# Runs the README's two commands on a fresh clone in a bare environment, and times them.
#
#   sudo tools/setup/try-from-nothing.sh ENVIRONMENT FOLDER [OPTIONS FOR ./workbook test]
#
#   debian-12, debian-13   a minimal root, with no compiler and no CUDA Toolkit
#   conda                  an ordinary user without sudo in a minimal Debian 12, with micromamba
#   cuda-12                the same, in an active conda environment that holds CUDA 12.8
#
# It needs debootstrap, and for the last two micromamba. The root is made in FOLDER and kept, so a
# second run there finds its packages installed.
set -euo pipefail
environment=$1
jail=$(realpath -m "$2")
shift 2
project=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)

suite=bookworm
user=0
case $environment in
  debian-12) ;;
  debian-13) suite=trixie ;;
  conda | cuda-12) user=1000 ;;
  *) echo "unknown environment: $environment" >&2 && exit 2 ;;
esac

[ -d "$jail/usr" ] || debootstrap --variant=minbase "$suite" "$jail" >/dev/null
install -D /etc/ssl/certs/ca-certificates.crt "$jail/etc/ssl/certs/ca-certificates.crt"
((user == 0)) || install "$(command -v micromamba)" "$jail/usr/local/bin/"

checkout="$jail/home/student/my workbook"
if [ -d "$checkout" ]; then
  git -c safe.directory="$checkout" -C "$checkout" pull -q --rebase
else
  git clone -q --no-hardlinks "file://$project" "$checkout"
fi
chown -R "$user" "$jail/home/student"

inside() {
  # shellcheck disable=SC2016 # the inner shell expands these
  unshare --mount --pid --fork --mount-proc="$jail/proc" \
    sh -c 'mount --rbind /dev "$0/dev" && exec "$@"' "$jail" \
    chroot --userspec="$user:$user" "$jail" env -i -C "${checkout#"$jail"}" HOME=/home/student \
    PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$@" </dev/null
}

workbook=(./workbook)
if [ "$environment" = cuda-12 ]; then
  toolkit=/home/student/cuda-12
  [ -d "$jail$toolkit" ] || inside micromamba create --yes --quiet --prefix "$toolkit" \
    --channel conda-forge cuda-version=12.8 cuda-nvcc cuda-cudart-dev libcublas-dev libcurand-dev
  workbook=(micromamba run --prefix "$toolkit" ./workbook)
fi

SECONDS=0
status=0
inside "${workbook[@]}" || status=$?
((status == 1)) || { echo "the skeleton should fail with status 1, not $status" >&2 && exit 1; }
echo "$environment: the first verdict came after $SECONDS s"

inside "${workbook[@]}" doctor

SECONDS=0
inside "${workbook[@]}" test "$@"
echo "$environment: ./workbook test took $SECONDS s"
