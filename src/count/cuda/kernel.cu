// The colour split on a GPU. After a change, run `cargo xtask ptx` to remake kernel.ptx.
//
// A block of threads takes one task at a time: a run of patterns, with one set of even columns.
//
//     for each pattern of the run:
//         for each colour whose plan differs from the last pattern's:
//             table = the ways to fill that colour, by the odd columns that they leave free    (search)
//             ways[colour] = the table's cells for the task's sets of odd columns
//         sum += weights . ways[first] . ways[second]
//
// Backtracking with a search in each thread would leave most of a warp waiting for its longest search. So
// the 32 lanes of a warp share one stack, and a lane that runs out of work takes a node from it.
//
// The host works out all plans and weights. The structs that it fills are declared again in batch.rs and
// plan.rs. The tests compile this same file for the processor, under tests/cuda/shim.h.

typedef unsigned int u32;
typedef unsigned long long u64;

constexpr u32 LANES = 32;
constexpr u32 ALL_LANES = 0xffffffff;
constexpr u32 MAX_ROWS = 24;

// Cells up to 2^CELL_BITS keep a term below 2^64, as no weight is over 16. A larger cell fails the launch.
#ifndef CELL_BITS
#define CELL_BITS 29
#endif

// Lets the tests watch each round of a search.
#ifndef WATCH_ROUND
#define WATCH_ROUND(queen, top, capacity)
#endif

// A partial placement, about to fill a row. Bit j of each mask is the j-th column of that row's parity.
struct __align__(16) Node {
    u32 rising, falling;  // The diagonals in use, rotated to lie over this row.
    u32 free;             // Low half: the unused columns. High half: the row's byte offset in the plan.
    u32 open;             // The columns still to try. A node with none is dead.
};

// How to come to a row from the one before. A plan is a colour's steps, with rows on even columns first.
struct __align__(16) Step {
    u32 rising, falling;  // How far to rotate each mask.
    u32 add;              // Advances the offset, and brings in the odd columns after the last even one.
    u32 allowed;          // The columns that the puzzle leaves to this row.
};

constexpr u32 NEXT_ROW = sizeof(Step) << 16;

struct Pattern {
    u32 plans[2];  // Where each colour's plan starts among the steps.
    u32 rows[2];
    u32 copies;
};

struct Task {
    u32 first_pattern, end_pattern;
    u32 even_set;  // The first colour's even columns.
    u32 copies;
    u32 first_odd_set, odd_sets;
    u32 doubled;  // How many of the odd sets, from the first, weigh twice as much.
    u32 sum;      // Which sum of the launch this adds to.
};

struct Settings {
    u32 tasks;
    u32 even_columns, odd_columns;
    u32 stack_nodes;  // For each warp: 64 at least.
    u32 root_queens;  // Warps share a search by drawing this many of its first queens.
    u32 cycles;       // A block starts no task after this long. The host launches again for the rest.
};

struct Sum {
    u64 low, high;
};

// What a launch hands back. Its sums follow it in memory.
struct Tally {
    u64 drawn, finished;  // Tasks.
    u64 overflowed;
};

// One colour's search, the same for every thread of a block.
struct Search {
    const Step* plan;
    u32 rows;
    u32 columns;  // The even columns to use.
    u32 root_queens;
    u32* next_root;
    u32* table;
    u32 index_mask;  // A set of odd columns is indexed without its top bit, which its size implies.
};

__device__ __forceinline__ u32 lowest(u32 set) { return set & -set; }

__device__ __forceinline__ Node child(const Node& node, u32 queen, const Step& step) {
    u32 rising = node.rising | queen, falling = node.falling | queen;
    rising = __funnelshift_r(rising, rising, step.rising);
    falling = __funnelshift_r(falling, falling, step.falling);
    const u32 free = (node.free ^ queen) + step.add;
    return {rising, falling, free, free & ~(rising | falling) & step.allowed};
}

// The subtree whose first queens stand in the columns that the digits of `number` pick. It may be dead.
__device__ __forceinline__ Node root(const Search& search, u32 number) {
    const u32 base = __popc(search.columns);
    Node node = {0, 0, search.columns, search.columns & search.plan[0].allowed};
    for (u32 row = 0; row < search.root_queens && node.open; row++, number /= base) {
        if (row > 0) node = child(node, node.open, search.plan[row]);
        u32 rest = search.columns;
        for (u32 skip = number % base; skip > 0; skip--) rest &= rest - 1;
        node.open &= lowest(rest);
    }
    return node;
}

// One warp's share of a search: adds 1 to the table for each way to fill the rows, of which there are two or
// more. Returns the OR of the cells as it found them.
//
// In a round, every lane places one queen. A lane that then has both a live child and columns left to try
// goes on with the child, and pushes the rest.
//
// The stack cannot overflow. A round starts on all lanes only with 64 places to spare, and takes 32 at most.
// With fewer, lane 0 goes on alone, depth first, and that holds at most one more node for each row.
__device__ __forceinline__ u32 explore(const Search& search, Node* stack, int capacity) {
    static_assert(MAX_ROWS <= LANES, "lane 0 alone must fit in the places that are left");
    const u32 lane = threadIdx.x % LANES, lanes_below = (1u << lane) - 1;
    const u32 last_but_one = (search.rows - 2) * NEXT_ROW;
    const int most_to_go_on = lane == 0 ? capacity : capacity - 2 * (int)LANES;
    u32 roots = 1;
    for (u32 row = 0; row < search.root_queens; row++) roots *= __popc(search.columns);

    Node node = {0, 0, 0, 0};
    int top = 0;
    u32 seen = 0;
    for (bool roots_left = true;;) {
        // When the stack cannot feed every idle lane, draw another root.
        const u32 idle = __ballot_sync(ALL_LANES, node.open == 0);
        if (__popc(idle) > top) {
            if (roots_left) {
                const u32 number = __shfl_sync(ALL_LANES, lane == 0 ? atomicAdd(search.next_root, 1u) : 0, 0);
                roots_left = number < roots;
                if (!roots_left) continue;
                const Node drawn = root(search, number);
                if (!drawn.open) continue;
                if (lane == 0) stack[top] = drawn;
                top++;
                __syncwarp();
            } else if (idle == ALL_LANES && top == 0) {
                return seen;
            }
        }

        // Idle lanes pop, the lowest lane first.
        const int mine = top - 1 - __popc(idle & lanes_below);
        if (node.open == 0 && mine >= 0) node = stack[mine];
        top = max(top - __popc(idle), 0);
        __syncwarp();

        const u32 queen = top <= most_to_go_on ? lowest(node.open) : 0;
        node.open ^= queen;
        Node next = child(node, queen, *(const Step*)((const char*)(search.plan + 1) + (node.free >> 16)));
        if (!queen) next.open = 0;

        // The last row needs no nodes: each of its open columns is one way.
        if (node.free >= last_but_one) {
            for (; next.open; next.open &= next.open - 1) {
                seen |= atomicAdd(&search.table[(next.free ^ lowest(next.open)) & search.index_mask], 1u);
            }
        }

        const bool both = node.open && next.open;
        const u32 pushing = __ballot_sync(ALL_LANES, both);
        if (both) stack[top + __popc(pushing & lanes_below)] = node;
        top += __popc(pushing);
        if (next.open) node = next;
        WATCH_ROUND(queen, top, capacity);
        __syncwarp();
    }
}

// Each addition carries for itself, so the total is right in whatever order they land.
__device__ __forceinline__ void add_atomically(Sum* total, Sum part) {
    if (part.low) part.high += atomicAdd(&total->low, part.low) + part.low < part.low;
    if (part.high) atomicAdd(&total->high, part.high);
}

// The warps' stacks, after the table if that is here.
extern __shared__ Node shared_memory[];

// `scratch` has room, for each block, for both colours' ways and for a table that is not in shared memory.
template <bool SHARED_TABLE>
__device__ __forceinline__ void count(const Settings& settings, const Task* tasks, const Pattern* patterns,
                                      const Step* steps, const u32* odd_sets, u32* scratch, Tally* tally) {
    __shared__ Step plan[MAX_ROWS];
    __shared__ u32 next_root, task_number;

    const u32 cells = 1u << (settings.odd_columns - 1), all_evens = (1u << settings.even_columns) - 1;
    u32* const ways = scratch + (u64)blockIdx.x * cells * (SHARED_TABLE ? 2 : 3);
    u32* const table = SHARED_TABLE ? (u32*)shared_memory : ways + 2 * cells;
    Node* const stack =
        shared_memory + (SHARED_TABLE ? cells / 4 : 0) + threadIdx.x / LANES * settings.stack_nodes;
    const long long start = clock64();

    for (bool first_task = true;; first_task = false) {
        if (threadIdx.x == 0) {
            const bool in_time = first_task || (u64)(clock64() - start) < settings.cycles;
            task_number = in_time ? (u32)atomicAdd(&tally->drawn, 1ull) : settings.tasks;
        }
        __syncthreads();
        if (task_number >= settings.tasks) return;
        const Task task = tasks[task_number];
        const u32* const sets = odd_sets + task.first_odd_set;

        Sum sum = {0, 0};
        for (u32 p = task.first_pattern; p < task.end_pattern; p++) {
#pragma unroll 1
            for (u32 colour = 0; colour < 2; colour++) {
                const u32 first_step = patterns[p].plans[colour], rows = patterns[p].rows[colour];
                if (p > task.first_pattern && first_step == patterns[p - 1].plans[colour]) continue;

                if (threadIdx.x < rows) plan[threadIdx.x] = steps[first_step + threadIdx.x];
                if (threadIdx.x == 0) next_root = 0;
                for (u32 i = threadIdx.x; i < cells / 4; i += blockDim.x) ((uint4*)table)[i] = uint4{0, 0, 0, 0};
                __syncthreads();

                const u32 columns = colour == 0 ? task.even_set : task.even_set ^ all_evens;
                const u32 root_queens = min(settings.root_queens, (u32)__popc(columns));
                const Search search = {plan, rows, columns, root_queens, &next_root, table, cells - 1};
                if (explore(search, stack, settings.stack_nodes) >> CELL_BITS) atomicAdd(&tally->overflowed, 1ull);
                __syncthreads();

                // The first colour takes a set, and so leaves the rest. The second leaves the set itself.
                for (u32 i = threadIdx.x; i < task.odd_sets; i += blockDim.x) {
                    ways[colour * cells + i] = table[(colour == 0 ? ~sets[i] : sets[i]) & (cells - 1)];
                }
                __syncthreads();
            }

            // A thread reads only the ways that it wrote.
            const u32 copies = task.copies * patterns[p].copies;
            for (u32 i = threadIdx.x; i < task.odd_sets; i += blockDim.x) {
                const u64 term = (u64)ways[i] * ways[cells + i] * (i < task.doubled ? 2 * copies : copies);
                sum.low += term;
                sum.high += sum.low < term;
            }
        }
        add_atomically((Sum*)(tally + 1) + task.sum, sum);
        if (threadIdx.x == 0) atomicAdd(&tally->finished, 1ull);
    }
}

extern "C" __global__ void __launch_bounds__(1024, 1)
    count_with_shared_table(Settings settings, const Task* tasks, const Pattern* patterns, const Step* steps,
                            const u32* odd_sets, u32* scratch, Tally* tally) {
    count<true>(settings, tasks, patterns, steps, odd_sets, scratch, tally);
}

// For a table that is too large for the card's shared memory.
extern "C" __global__ void __launch_bounds__(1024, 1)
    count_with_global_table(Settings settings, const Task* tasks, const Pattern* patterns, const Step* steps,
                            const u32* odd_sets, u32* scratch, Tally* tally) {
    count<false>(settings, tasks, patterns, steps, odd_sets, scratch, tally);
}
