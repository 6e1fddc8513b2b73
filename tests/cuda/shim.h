// Enough of CUDA to compile the kernel for the processor and run it there, under sanitizers.
//
// Each thread of a block is a fiber, which runs alone until it comes to a barrier or a warp function. Lanes
// go in a shuffled order and warps overtake each other, as they may on a card, so a missing barrier tends to
// give a wrong count. A barrier that not all threads reach, or reach from different lines, ends the program.
#pragma once

#include <cstdint>
#include <functional>

namespace shim {

struct Index {
    unsigned x;
};

// What the kernel did on this thread of the host.
struct Statistics {
    uint64_t queens, lane_rounds, full_stacks;
};

extern thread_local Index thread_index, block_index, block_size;
extern thread_local Statistics statistics;

// Runs `kernel` on each thread of one block.
void run_block(unsigned block, unsigned threads, const std::function<void()>& kernel);

// Waits for the whole warp, and returns the 32 values that its lanes brought.
const unsigned* meet_warp(unsigned mask, unsigned value, int line);
void meet_block(int line);
long long clock();
[[noreturn]] void fail(const char* what, int line = 0);

inline unsigned ballot(const unsigned* votes) {
    unsigned mask = 0;
    for (int lane = 0; lane < 32; lane++) mask |= votes[lane] << lane;
    return mask;
}

inline void watch_round(unsigned queen, int top, int capacity) {
    if (top > capacity) fail("a warp's stack overflowed");
    statistics.queens += queen != 0;
    statistics.lane_rounds++;
    statistics.full_stacks += top > capacity - 64;
}

}  // namespace shim

#define __device__
#define __global__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(bytes) alignas(bytes)
// A host thread runs one block at a time.
#define __shared__ thread_local

#define threadIdx shim::thread_index
#define blockIdx shim::block_index
#define blockDim shim::block_size

#define __syncthreads() shim::meet_block(__LINE__)
#define __syncwarp() shim::meet_warp(~0u, 0, __LINE__)
#define __ballot_sync(mask, vote) shim::ballot(shim::meet_warp(mask, bool(vote), __LINE__))
#define __shfl_sync(mask, value, lane) shim::meet_warp(mask, value, __LINE__)[lane]
#define clock64 shim::clock
#define WATCH_ROUND shim::watch_round

struct alignas(16) uint4 {
    unsigned x, y, z, w;
};

inline int __popc(unsigned bits) { return __builtin_popcount(bits); }

inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
    return (uint64_t(high) << 32 | low) >> (shift & 31);
}

template <class T> T min(T a, T b) { return a < b ? a : b; }
template <class T> T max(T a, T b) { return a < b ? b : a; }

// Only one fiber runs at a time, and launches share no memory.
template <class T> T atomicAdd(T* cell, T value) { return (*cell += value) - value; }
