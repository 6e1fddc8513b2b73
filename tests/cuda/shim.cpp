// The fibers and the scheduler behind shim.h.

#include "shim.h"

#include <ucontext.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <random>
#include <vector>

namespace shim {

thread_local Index thread_index, block_index, block_size;
thread_local Statistics statistics;

namespace {

enum class State { Ready, AtWarp, AtBlock, Ended };

using Registers = void* [5];

struct Fiber {
    Registers registers;
    State state = State::Ready;
    int line = 0;
    unsigned value = 0;
    alignas(16) char stack[64 << 10];
};

struct Warp {
    unsigned first_thread;
    unsigned values[32];
};

struct Scheduler {
    Registers registers;
    std::vector<std::unique_ptr<Fiber>> fibers;
    Fiber* fiber;
    Warp* warp;
    const std::function<void()>* kernel;
    std::minstd_rand random;
    long long cycles = 0;
};

thread_local Scheduler* scheduler;

// swapcontext makes a system call each time, and there are billions of switches.
[[gnu::noipa, gnu::no_sanitize_address]] void jump(Registers to) { __builtin_longjmp(to, 1); }

[[gnu::noipa, gnu::no_sanitize_address]] void switch_to(Registers from, Registers to) {
    if (!__builtin_setjmp(from)) jump(to);
}

[[gnu::noipa, gnu::no_sanitize_address]] void enter(Registers from, const ucontext_t* to) {
    if (!__builtin_setjmp(from)) setcontext(to);
}

void wait(State state, int line) {
    Fiber& fiber = *scheduler->fiber;
    fiber.state = state;
    fiber.line = line;
    switch_to(fiber.registers, scheduler->registers);
}

// A fiber lives on from block to block.
void fiber_main() {
    for (;;) {
        wait(State::Ended, 0);
        (*scheduler->kernel)();
    }
}

void add_fiber(Scheduler& s) {
    s.fiber = s.fibers.emplace_back(new Fiber).get();
    ucontext_t start;
    getcontext(&start);
    start.uc_stack.ss_sp = s.fiber->stack;
    start.uc_stack.ss_size = sizeof s.fiber->stack;
    start.uc_link = nullptr;
    makecontext(&start, fiber_main, 0);
    enter(s.registers, &start);
}

// Runs each lane to its next meeting, which must be the same for all. Returns whether the warp can go on.
bool step(Scheduler& s, Warp& warp) {
    const auto* lanes = &s.fibers[warp.first_thread];
    const unsigned start = s.random() >> 8, stride = s.random() >> 8 | 1;
    s.warp = &warp;
    for (unsigned i = 0; i < 32; i++) {
        const unsigned lane = (start + i * stride) % 32;
        thread_index.x = warp.first_thread + lane;
        s.fiber = lanes[lane].get();
        switch_to(s.registers, s.fiber->registers);
    }
    for (unsigned lane = 0; lane < 32; lane++) {
        if (lanes[lane]->line != lanes[0]->line) fail("the lanes of a warp went different ways", lanes[0]->line);
        warp.values[lane] = lanes[lane]->value;
    }
    return lanes[0]->state == State::AtWarp;
}

}  // namespace

void run_block(unsigned block, unsigned threads, const std::function<void()>& kernel) {
    thread_local Scheduler own;
    Scheduler& s = *(scheduler = &own);
    while (s.fibers.size() < threads) add_fiber(s);
    s.kernel = &kernel;
    block_index.x = block;
    block_size.x = threads;
    do {
        std::vector<Warp> running;
        for (unsigned first = 0; first < threads; first += 32) running.push_back({first, {}});
        while (!running.empty()) {
            Warp& warp = running[(s.random() >> 8) % running.size()];
            bool can_go_on = true;
            for (unsigned steps = 1 + (s.random() >> 8) % 16; can_go_on && steps > 0; steps--) {
                can_go_on = step(s, warp);
            }
            if (can_go_on) continue;
            warp = running.back();
            running.pop_back();
        }
        for (unsigned first = 0; first < threads; first += 32) {
            const int line = s.fibers[first]->line;
            if (line != s.fibers[0]->line) fail("the warps of a block went different ways", line);
        }
    } while (s.fibers[0]->state != State::Ended);
}

const unsigned* meet_warp(unsigned mask, unsigned value, int line) {
    if (mask != ~0u) fail("the shim knows only whole warps", line);
    scheduler->fiber->value = value;
    wait(State::AtWarp, line);
    return scheduler->warp->values;
}

void meet_block(int line) { wait(State::AtBlock, line); }

// It races, so that a block's time is up after a few tasks and batches have to be resumed.
long long clock() { return scheduler->cycles += thread_index.x == 0 ? 20'000'000 : 0; }

void fail(const char* what, int line) {
    fprintf(stderr, line ? "mock CUDA: %s at kernel.cu:%d\n" : "mock CUDA: %s\n", what, line);
    abort();
}

}  // namespace shim
