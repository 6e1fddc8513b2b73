//! The real devices, through NVIDIA's driver library, which is looked for at run time.

use std::sync::Arc;

use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, CUevent_flags, CUresult};
use cudarc::driver::{
    CudaContext, CudaEvent, CudaFunction, CudaSlice, CudaStream, DeviceRepr, DriverError, LaunchConfig,
    PushKernelArg, result,
};
use cudarc::nvrtc::Ptx;

use super::batch::{Batch, Pattern, Task};
use super::device::{Device, Stream, Tally};
use super::plan::Step;
use super::shape::{LANES, Settings, Shape};
use super::unavailable;
use crate::{Error, Result};

const PTX: &str = include_str!("kernel.ptx");
/// The kernel's entry points, in the order of [`Memory`](super::shape::Memory).
const ENTRIES: [&str; 2] = ["count_with_shared_table", "count_with_global_table"];
/// CUDA 12.0, whose compiler made the PTX.
const OLDEST_DRIVER: i32 = 12_000;
/// The compute capability that the PTX is for.
const OLDEST_CARD: i32 = 6;

type Driver<T> = Result<T, DriverError>;

// SAFETY: each of these is `repr(C)` and holds only `u32`s, in the order of its namesake in the kernel.
unsafe impl DeviceRepr for Settings {}
// SAFETY: as above.
unsafe impl DeviceRepr for Task {}
// SAFETY: as above.
unsafe impl DeviceRepr for Pattern {}
// SAFETY: as above.
unsafe impl DeviceRepr for Step {}

/// A GPU that is new enough, and not yet started.
#[derive(Debug)]
pub(super) struct Card {
    number: u32,
    label: String,
    pub processors: u32,
}

/// The cards numbered `gpus`, or if it is empty all that are new enough. There is at least one.
pub(super) fn survey(gpus: &[u32]) -> Result<Vec<Card>> {
    if let Some(index) = (0..gpus.len()).find(|&index| gpus[..index].contains(&gpus[index])) {
        return Err(Error::Invalid(format!("--gpus names GPU {} twice", gpus[index])));
    }
    let count = count_devices()?;
    if let Some(number) = gpus.iter().find(|&&number| number >= count) {
        let present = if count == 1 { "only GPU 0".into() } else { format!("GPUs 0 to {}", count - 1) };
        return Err(unavailable(format_args!("there is no GPU {number}; the driver shows {present}")));
    }
    if !gpus.is_empty() {
        return gpus.iter().map(|&number| Card::new(number)).collect();
    }
    let cards: Vec<Card> = (0..count).filter_map(|number| Card::new(number).ok()).collect();
    // If none will do, the first one says why.
    if cards.is_empty() { Card::new(0).map(|card| vec![card]) } else { Ok(cards) }
}

/// Starts the driver. cudarc panics if the library or a function is missing, so the order here matters.
fn count_devices() -> Result<u32> {
    // SAFETY: loading the driver runs only its own start-up code, and the symbol found is not called.
    let present =
        unsafe { sys::is_culib_present() && sys::culib().get::<fn()>(b"cuDriverGetVersion").is_ok() };
    if !present {
        return Err(unavailable("no NVIDIA driver is installed"));
    }
    let broken = |error| unavailable(format_args!("the NVIDIA driver does not start: {}", describe(error)));
    let mut version = 0;
    // SAFETY: the pointer is to a live integer, and this call may come before `cuInit`.
    unsafe { sys::cuDriverGetVersion(&mut version) }.result().map_err(broken)?;
    if version < OLDEST_DRIVER {
        let (major, minor) = (version / 1000, version % 1000 / 10);
        return Err(unavailable(format_args!(
            "the NVIDIA driver is for CUDA {major}.{minor}, and 12.0 is needed (driver 525 or later)"
        )));
    }
    match CudaContext::device_count() {
        Ok(count @ 1..) => Ok(count as u32),
        Ok(_) | Err(DriverError(CUresult::CUDA_ERROR_NO_DEVICE)) => {
            let masked = std::env::var_os("CUDA_VISIBLE_DEVICES").is_some();
            let hint = if masked { " (CUDA_VISIBLE_DEVICES is set)" } else { "" };
            Err(unavailable(format_args!("the NVIDIA driver shows no GPU{hint}")))
        }
        Err(error) => Err(broken(error)),
    }
}

fn describe(error: DriverError) -> String {
    match error.error_string() {
        Ok(text) => format!("{} (CUDA error {})", text.to_string_lossy(), error.0 as u32),
        Err(_) => format!("{:?}", error.0),
    }
}

fn cannot_start(label: &str, error: DriverError) -> Error {
    Error::Unavailable(format!("{label} cannot be used: {}", describe(error)))
}

impl Card {
    fn new(number: u32) -> Result<Card> {
        let ask = || -> Driver<_> {
            let device = result::device::get(number as i32)?;
            // SAFETY: the device came from `device::get`.
            let attribute = |attribute| unsafe { result::device::get_attribute(device, attribute) };
            Ok((
                result::device::get_name(device)?,
                attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?,
                attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
                attribute(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?,
            ))
        };
        let (name, major, minor, processors) =
            ask().map_err(|error| cannot_start(&format!("GPU {number}"), error))?;
        let label = format!("GPU {number} ({name})");
        if major < OLDEST_CARD {
            return Err(unavailable(format_args!(
                "{label} has compute capability {major}.{minor}, and {OLDEST_CARD}.0 is needed"
            )));
        }
        Ok(Card { number, label, processors: processors.max(1) as u32 })
    }

    /// Makes a context, and has the driver compile the kernel for this card.
    pub fn open(&self) -> Result<Box<dyn Device>> {
        let open = || -> Driver<Gpu> {
            let context = CudaContext::new(self.number as usize)?;
            // SAFETY: every buffer belongs to one `Line`, and is used and freed on that line's stream alone.
            unsafe { context.disable_event_tracking() };
            let module = context.load_module(Ptx::from_src(PTX))?;
            let [shared, global] = ENTRIES.map(|name| Entry::new(&context, module.load_function(name)?));
            Ok(Gpu {
                label: self.label.clone(),
                processors: self.processors,
                entries: [shared?, global?],
                context,
            })
        };
        Ok(Box::new(open().map_err(|error| cannot_start(&self.label, error))?))
    }
}

#[derive(Debug)]
struct Entry {
    function: CudaFunction,
    most_threads: u32,
    most_shared_bytes: u32,
}

impl Entry {
    fn new(context: &CudaContext, function: CudaFunction) -> Driver<Entry> {
        let usual = context.attribute(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK)?;
        let on_request =
            context.attribute(Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)?;
        let most = (usual.max(on_request) - function.shared_size_bytes()?).max(0);
        if on_request > usual {
            function.set_attribute(
                sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                most,
            )?;
        }
        Ok(Entry {
            most_threads: function.max_threads_per_block()? as u32,
            most_shared_bytes: most as u32,
            function,
        })
    }
}

/// A started card.
#[derive(Debug)]
struct Gpu {
    label: String,
    processors: u32,
    entries: [Entry; 2],
    context: Arc<CudaContext>,
}

impl Drop for Gpu {
    /// After a fault cudarc holds an error back, and while it does, it skips making the context current. The
    /// module would then be unloaded in another card's context.
    fn drop(&mut self) {
        let _ = self.context.check_err();
        let _ = self.context.bind_to_thread();
    }
}

impl Device for Gpu {
    fn label(&self) -> &str {
        &self.label
    }

    fn processors(&self) -> u32 {
        self.processors
    }

    fn blocks_per_processor(&self, shape: &Shape) -> Result<u32> {
        let (entry, threads, bytes) =
            (&self.entries[shape.table as usize], shape.warps * LANES, shape.shared_bytes());
        if threads > entry.most_threads || bytes > entry.most_shared_bytes {
            return Ok(0);
        }
        // Unlike most of cudarc's calls, this one does not make its context current.
        let blocks =
            || entry.function.occupancy_max_active_blocks_per_multiprocessor(threads, bytes as usize, None);
        self.context
            .bind_to_thread()
            .and_then(|()| blocks())
            .map_err(|error| cannot_start(&self.label, error))
    }

    fn stream(&self, shape: &Shape) -> Result<Box<dyn Stream + '_>> {
        Ok(Box::new(Line::new(self, *shape).map_err(|error| cannot_start(&self.label, error))?))
    }
}

/// A stream and its memory.
struct Line<'a> {
    gpu: &'a Gpu,
    shape: Shape,
    stream: Arc<CudaStream>,
    /// Waiting on this puts the thread to sleep, where waiting on the stream would spin.
    ended: CudaEvent,
    tasks: CudaSlice<Task>,
    patterns: CudaSlice<Pattern>,
    steps: CudaSlice<Step>,
    odd_sets: CudaSlice<u32>,
    scratch: CudaSlice<u32>,
    tally: CudaSlice<u64>,
}

/// Memory that holds anything until it is written.
fn allocate<T: DeviceRepr>(stream: &Arc<CudaStream>, len: usize) -> Driver<CudaSlice<T>> {
    // SAFETY: these buffers hold plain integers, and the kernel reads only parts that were written.
    unsafe { stream.alloc(len) }
}

/// Buffers are kept from batch to batch, since on some cards freeing one waits for every stream.
fn reserve<T: DeviceRepr>(stream: &Arc<CudaStream>, buffer: &mut CudaSlice<T>, len: usize) -> Driver<()> {
    if buffer.len() < len {
        *buffer = allocate(stream, len.next_power_of_two())?;
    }
    Ok(())
}

fn upload<T: DeviceRepr>(stream: &Arc<CudaStream>, buffer: &mut CudaSlice<T>, values: &[T]) -> Driver<()> {
    reserve(stream, buffer, values.len())?;
    stream.memcpy_htod(values, buffer)
}

impl<'a> Line<'a> {
    fn new(gpu: &'a Gpu, shape: Shape) -> Driver<Line<'a>> {
        let stream = gpu.context.new_stream()?;
        Ok(Line {
            gpu,
            shape,
            ended: gpu.context.new_event(Some(CUevent_flags::CU_EVENT_BLOCKING_SYNC))?,
            tasks: allocate(&stream, 1)?,
            patterns: allocate(&stream, 1)?,
            steps: allocate(&stream, 1)?,
            odd_sets: allocate(&stream, 1)?,
            scratch: allocate(&stream, shape.scratch_words())?,
            tally: allocate(&stream, 1)?,
            stream,
        })
    }

    fn load(&mut self, batch: &Batch) -> Driver<()> {
        upload(&self.stream, &mut self.tasks, batch.tasks())?;
        upload(&self.stream, &mut self.patterns, batch.patterns())?;
        upload(&self.stream, &mut self.steps, batch.steps())?;
        upload(&self.stream, &mut self.odd_sets, batch.odd_sets())?;
        reserve(&self.stream, &mut self.tally, Tally::words(batch))?;
        self.stream.memset_zeros(&mut self.tally)
    }

    fn launch(&mut self, batch: &Batch) -> Driver<Tally> {
        let settings = self.shape.settings(batch.size(), batch.tasks().len());
        let config = LaunchConfig {
            grid_dim: (self.shape.blocks, 1, 1),
            block_dim: (self.shape.warps * LANES, 1, 1),
            shared_mem_bytes: self.shape.shared_bytes(),
        };
        let mut call = self.stream.launch_builder(&self.gpu.entries[self.shape.table as usize].function);
        call.arg(&settings).arg(&self.tasks).arg(&self.patterns).arg(&self.steps).arg(&self.odd_sets);
        call.arg(&mut self.scratch).arg(&mut self.tally);
        // SAFETY: the arguments are the kernel's, in order. The buffers hold `batch`, whose indices are in
        // range, and `settings` has checked that the shape has room for its board.
        unsafe { call.launch(config) }?;
        self.ended.record(&self.stream)?;
        self.ended.synchronize()?;

        let mut words = vec![0; Tally::words(batch)];
        self.stream.memcpy_dtoh(&self.tally.slice(..words.len()), &mut words)?;
        // cudarc does not wait for a copy to plain memory.
        self.stream.synchronize()?;
        Ok(Tally::from_words(&words))
    }

    fn fault(&self, error: DriverError) -> Error {
        // Copies from the batch may still be queued, and the batch is about to go.
        let _ = self.stream.synchronize();
        Error::Fault(format!("{} failed: {}", self.gpu.label, describe(error)))
    }
}

impl Stream for Line<'_> {
    fn begin(&mut self, batch: &Batch) -> Result<Tally> {
        self.load(batch).map_err(|error| self.fault(error))?;
        self.resume(batch)
    }

    fn resume(&mut self, batch: &Batch) -> Result<Tally> {
        self.launch(batch).map_err(|error| self.fault(error))
    }
}
