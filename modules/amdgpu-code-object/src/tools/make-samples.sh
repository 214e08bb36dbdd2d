#!/usr/bin/env bash
# Builds one small example of each container that AMD GPU code ships in.
# Usage: make-samples.sh [OUTPUT_DIR]      (default: the samples of the tests)
# No GPU and no ROCm installation is needed. Samples that need one of the
# optional programs are skipped, with a message, when that program is absent.
set -euo pipefail

: "${CLANG:=clang-23}" "${CLANG22:=clang-22}" "${BUNDLER:=clang-offload-bundler-22}"
: "${PACKAGER:=llvm-offload-binary-22}" "${LLD:=ld.lld-22}" "${LLD_LINK:=lld-link-22}"
: "${AR:=llvm-ar-22}" "${OBJCOPY:=llvm-objcopy-22}" "${ZSTD:=zstd}" "${PYTHON:=python3}"
# Optional:
: "${CLANG14:=clang-14}"                     # code object v2 and v3
: "${BUNDLER14:=clang-offload-bundler-14}"   # old entry IDs, stored as typed
: "${BUNDLER18:=clang-offload-bundler-18}"   # CCOB v1
: "${BUNDLER23:=clang-offload-bundler-23}"   # amdgpu entry IDs
: "${PACKAGER23:=llvm-offload-binary-23}"    # OffloadBinary v2

out=${1:-$(dirname "$0")/../test/resources/dev/targetry/amdgpu/codeobject/samples}
mkdir -p "$out"
out=$(cd "$out" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir o

have() { command -v "$1" >/dev/null || { echo "no $1: skipping $2" >&2; return 1; }; }

cat > common.h <<'SRC'
#define KERNEL extern "C" __attribute__((global))
#define LANE __builtin_amdgcn_workitem_id_x()
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, __SIZE_TYPE__, void *);
SRC
cat > a.hip <<'SRC'
#include "common.h"
KERNEL void scale(float *v, float f) { v[LANE] *= f; }
KERNEL void mirror(int *v) {  // 256 bytes of LDS
  __attribute__((shared)) int tile[64];
  tile[LANE & 63] = v[LANE];
  __builtin_amdgcn_s_barrier();
  v[LANE] = tile[63 - (LANE & 63)];
}
SRC
cat > b.hip <<'SRC'
#include "common.h"
KERNEL void fill(int *v, int x) { v[LANE] = x; }
SRC

HIP=(-x hip -nogpulib -nogpuinc -O2 -fno-ident)
HOST=host-x86_64-unknown-linux-gnu
HSA=amdgcn-amd-amdhsa

# code_object COMPILER SOURCE TARGET_ID VERSION OUTPUT [FLAG...]
code_object() {
  "$1" "${HIP[@]}" --cuda-device-only -S "$2" --offload-arch="$3" \
    -mcode-object-version="$4" "${@:6}" -o dev.s
  local triple=${TRIPLE:-$HSA}
  "$1" --target="$triple" -mcpu="$3" -mcode-object-version="$4" -c dev.s -o dev.o
  "$LLD" -shared dev.o -o "$5"
}

# bundle BUNDLER OUTPUT ID=FILE... ; extra flags come from $FLAGS
bundle() {
  local program=$1 output=$2 ids=${HOST_ID:-$HOST} inputs=/dev/null pair
  for pair in "${@:3}"; do ids+=,${pair%%=*}; inputs+=,${pair#*=}; done
  # The plural options are deprecated, but the only ones that release 14 knows.
  "$program" --type=o --targets="$ids" --inputs="$inputs" --outputs="$output" ${FLAGS:-} \
    2> >(grep -v deprecated >&2)
}

# host_object SOURCE FAT_BINARY HOST_TRIPLE OUTPUT [FLAG...]
host_object() {
  "$CLANG22" "${HIP[@]}" --target="$3" --cuda-host-only --offload-arch=gfx90a -cuid="$1" \
    -Xclang -fcuda-include-gpubinary -Xclang "$2" "${@:5}" -c "$1" -o "$4"
}

# 1. Plain code objects.
if have "$CLANG14" "code object v2 and v3"; then
  code_object "$CLANG14" a.hip gfx803 2 o/co-v2-gfx803.hsaco
  code_object "$CLANG14" a.hip gfx906:xnack- 3 o/co-v3-gfx906.hsaco
fi
code_object "$CLANG" a.hip gfx90a:xnack+ 4 o/co-v4-gfx90a.hsaco
code_object "$CLANG" a.hip gfx1100 5 o/co-v5-gfx1100.hsaco
code_object "$CLANG22" a.hip gfx942:sramecc+:xnack- 6 o/co-v6-gfx942.hsaco
code_object "$CLANG" a.hip gfx11-generic 6 o/co-v6-gfx11-generic.hsaco
TRIPLE=amdgpu9.0a-amd-amdhsa code_object "$CLANG" a.hip gfx90a:xnack+ 6 o/co-v6-subarch.hsaco \
  --offload-targets=amdgpu9.0a-amd-amdhsa
code_object "$CLANG22" a.hip gfx90a:xnack+ 5 a90a.co
code_object "$CLANG22" a.hip gfx1100 5 a1100.co
code_object "$CLANG22" b.hip gfx90a:xnack+ 5 b90a.co

# 2. Uncompressed bundles. Source b is built for fewer processors than source a.
A=("hipv4-$HSA--gfx1100=a1100.co" "hipv4-$HSA--gfx90a:xnack+=a90a.co")
B=("hipv4-$HSA--gfx90a:xnack+=b90a.co")
FLAGS=--bundle-align=4096 bundle "$BUNDLER" o/bundle.hipfb "${A[@]}"
FLAGS=--bundle-align=4096 bundle "$BUNDLER" b.hipfb "${B[@]}"
if have "$BUNDLER14" "old entry IDs" && [ -f o/co-v3-gfx906.hsaco ]; then
  HOST_ID=host-x86_64-unknown-linux bundle "$BUNDLER14" o/bundle-old-ids.hipfb \
    "hip-$HSA-gfx803=o/co-v2-gfx803.hsaco" "hip-$HSA--gfx906:xnack-=o/co-v3-gfx906.hsaco"
fi
if have "$BUNDLER23" "amdgpu entry IDs"; then
  bundle "$BUNDLER23" o/bundle-subarch.hipfb \
    "hipv4-amdgpu9.0a-amd-amdhsa--gfx90a:xnack+=o/co-v6-subarch.hsaco"
fi

# 3. Entries that are not machine code: LLVM bitcode and SPIR-V.
"$CLANG22" "${HIP[@]}" --cuda-device-only -fgpu-rdc -cuid=b -emit-llvm -c b.hip \
  --offload-arch=gfx90a -o b.bc
bundle "$BUNDLER" o/bundle-bitcode.hipfb "hip-$HSA--gfx90a=b.bc"
"$CLANG" -cc1 -triple spirv64-amd-amdhsa -aux-triple x86_64-unknown-linux-gnu -fcuda-is-device \
  -x hip -O2 -fno-ident -emit-obj b.hip -o b.spv
bundle "$BUNDLER" o/bundle-spirv.hipfb "hip-spirv64-amd-amdhsa--amdgcnspirv=b.spv" "${B[@]}"

# 4. Compressed bundles.
if have "$BUNDLER18" "CCOB v1"; then
  FLAGS=--compress bundle "$BUNDLER18" o/ccob-v1-zstd.hipfb "${A[@]}"
fi
for v in 2 3; do
  COMPRESSED_BUNDLE_FORMAT_VERSION=$v FLAGS=--compress \
    bundle "$BUNDLER" "o/ccob-v$v-zstd.hipfb" "${A[@]}"
done
FLAGS=--compress bundle "$BUNDLER" b.ccob "${B[@]}"
# A bundler built with zstd never picks zlib, so these headers are written here.
"$PYTHON" - <<'PY'
import hashlib, struct, zlib
raw = open("o/bundle.hipfb", "rb").read()
body, digest = zlib.compress(raw), hashlib.md5(raw).digest()[:8]
sizes = {1: struct.pack("<I", len(raw)),
         2: struct.pack("<II", 24 + len(body), len(raw)),
         3: struct.pack("<QQ", 32 + len(body), len(raw))}
for version, fields in sizes.items():
    with open(f"o/ccob-v{version}-zlib.hipfb", "wb") as f:
        f.write(b"CCOB" + struct.pack("<HH", version, 0) + fields + digest + body)
PY

# 5. Host files. The linker concatenates one bundle per source file.
LINUX=x86_64-unknown-linux-gnu
host_object a.hip o/bundle.hipfb $LINUX a.o -fPIC
host_object b.hip b.hipfb $LINUX b.o -fPIC
host_object a.hip o/ccob-v3-zstd.hipfb $LINUX az.o -fPIC
host_object b.hip b.ccob $LINUX bz.o -fPIC
cp a.o o/host.o
"$LLD" -shared a.o b.o -o o/libtwo.so
"$LLD" -shared az.o bz.o -o o/libtwo-ccob.so
"$LLD" -shared az.o b.o -o o/libtwo-mixed.so
"$AR" rcsD o/libtwo.a a.o b.o

# With -fgpu-rdc the old driver gives each entry an ELF section of its own.
"$CLANG22" "${HIP[@]}" --no-offload-new-driver -fgpu-rdc -cuid=b --offload-arch=gfx90a \
  -c b.hip -o o/host-rdc-sections.o

# 6. Windows.
WINDOWS=x86_64-pc-windows-msvc
host_object a.hip o/bundle.hipfb $WINDOWS o/host.obj -mno-incremental-linker-compatible
host_object b.hip b.hipfb $WINDOWS b.obj -mno-incremental-linker-compatible
for name in hipLaunchKernel __hipPopCallConfiguration __hipRegisterFatBinary \
    __hipRegisterFunction __hipUnregisterFatBinary atexit; do
  echo "int $name() { return 0; }"
done > stubs.c
echo 'int _fltused;' >> stubs.c
"$CLANG22" --target=$WINDOWS -w -fno-builtin -c stubs.c -o stubs.obj
"$LLD_LINK" /dll /noentry /nodefaultlib /noimplib /timestamp:0 /out:o/two.dll \
  o/host.obj b.obj stubs.obj

# 7. OffloadBinary, on its own and in a .llvm.offloading section.
IMAGES=("--image=file=a1100.co,triple=$HSA,arch=gfx1100,kind=hip"
        "--image=file=a90a.co,triple=$HSA,arch=gfx90a:xnack+,kind=hip")
"$PACKAGER" -o o/offload-v1.bin "${IMAGES[@]}"
if have "$PACKAGER23" "OffloadBinary v2"; then
  "$PACKAGER23" -o o/offload-v2.bin "${IMAGES[@]}"
fi
"$CLANG22" "${HIP[@]}" --offload-new-driver -fgpu-rdc -cuid=b --offload-arch=gfx90a:xnack+ \
  -c b.hip -o o/host-new-driver.o

# 8. Zip packages: a jar with a deflated library, a wheel with a stored one.
"$PYTHON" - <<'PY'
import zipfile
def package(path, method, members):
    with zipfile.ZipFile(path, "w") as z:
        for name, data in members.items():
            z.writestr(zipfile.ZipInfo(name), data, method)
read = lambda name: open("o/" + name, "rb").read()
package("o/natives.jar", zipfile.ZIP_DEFLATED, {
    "META-INF/MANIFEST.MF": b"Manifest-Version: 1.0\r\n\r\n",
    "linux-x86_64/libtwo.so": read("libtwo.so"),
    "windows-x86_64/two.dll": read("two.dll")})
package("o/sample-1.0-py3-none-linux_x86_64.whl", zipfile.ZIP_STORED, {
    "sample/lib/libtwo-ccob.so": read("libtwo-ccob.so"),
    "sample/kernels/gfx1100.hsaco": read("co-v5-gfx1100.hsaco")})
PY

# 9. An imitation of a kpack split, written from the published layout. It has not been
# through the real packer or loader, and the registration record is left as it was.
"$ZSTD" -q a1100.co -o a1100.zst
"$PYTHON" - <<'PY'
import os, struct
def pack(x):  # the few MessagePack forms needed here
    if isinstance(x, int): return b"\xce" + struct.pack(">I", x)
    if isinstance(x, str): return bytes([0xd9, len(x)]) + x.encode()
    if isinstance(x, list): return bytes([0x90 + len(x)]) + b"".join(map(pack, x))
    return bytes([0x80 + len(x)]) + b"".join(pack(k) + pack(v) for k, v in x.items())
frame = open("a1100.zst", "rb").read()
blob = struct.pack("<II", 1, len(frame)) + frame
entry = {"type": "hsaco", "ordinal": 0, "original_size": os.path.getsize("a1100.co")}
index = {"format_version": 1, "group_name": "sample", "gfx_arch_family": "gfx1100",
         "gfx_arches": ["gfx1100"], "toc": {"libsplit.so#0": {"gfx1100": entry}},
         "compression_scheme": "zstd-per-kernel", "zstd_offset": 64, "zstd_size": len(blob)}
header = (b"KPAK" + struct.pack("<IQ", 1, 64 + len(blob))).ljust(64, b"\0")
open("o/sample_gfx1100.kpack", "wb").write(header + blob + pack(index))
open("marker", "wb").write(pack({"kernel_name": "libsplit.so",
                                 "kpack_search_paths": ["sample_@GFXARCH@.kpack"]}))
PY
head -c 4096 /dev/zero > zeros
host_object a.hip zeros $LINUX split.o -fPIC
"$LLD" -shared split.o -o split.so
"$OBJCOPY" --set-section-type .hip_fatbin=8 --add-section .rocm_kpack_ref=marker \
  split.so o/libsplit.so

chmod 644 o/*
cp o/* "$out"
