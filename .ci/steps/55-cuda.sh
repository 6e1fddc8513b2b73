#!/usr/bin/env bash
# The committed PTX is fresh, and the GPU back end works against a mock driver that runs the kernel's source
# on the processor. No card is used, even if there is one.
source "$(dirname "$0")/../lib.sh"

if [[ $(uname -sm) != "Linux x86_64" ]]; then
    skip "NVRTC and the mock driver need Linux on x86-64"
fi
need_apt g++
use_venv nvrtc
cargo xtask ptx --check

mock checked -fsanitize=address,undefined -fno-sanitize-recover=all &
checked=$!
mock plain
mock narrow -DCELL_BITS=1
wait "$checked"

# The kernel against the CPU, under the sanitizers, on a large card. Then the shapes of an old, small one.
log=$TOOLS/mock.log
: >"$log"
runner="env LD_PRELOAD=$(g++ -print-file-name=libasan.so) LD_LIBRARY_PATH=$TOOLS/mock-checked"
export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER=$runner ASAN_OPTIONS=detect_leaks=0 BEZZEL_REQUIRE_GPU=1
MOCK_CUDA_LOG=$log cargo test --locked --lib cuda::tests::kernel
MOCK_CUDA_CARDS=61 cargo test --locked --lib cuda::tests::kernel::samples
unset CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER
grep -q 'stack=96 full=[1-9]' "$log" || fail "no test filled a warp's stack"

# The command.
BEZZEL_MOCK_DRIVER=$TOOLS/mock-plain cargo test --locked --test main cuda::

# With cells of one bit, the kernel's own check for overflow has to stop a count.
use_bezzel
status=0
message=$(LD_LIBRARY_PATH=$TOOLS/mock-narrow bezzel count 12 --backend cuda 2>&1) || status=$?
[[ $status == 3 && $message == *"overflowed a counter"* ]] || fail "an overflow gave exit $status: $message"
