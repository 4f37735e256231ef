//! Zeroed memory for transposition tables. Most searches use only the start of a table, so the rest is left untouched.

use std::alloc::{Layout, handle_alloc_error};
use std::ptr::NonNull;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, PoisonError};

#[cfg(any(unix, windows))]
type Block = memmap2::MmapMut;
#[cfg(not(any(unix, windows)))]
type Block = Vec<std::mem::MaybeUninit<u8>>;

/// An operating system zeroes each page of a mapping when it is first touched. WebAssembly's allocator would zero the
/// whole block at once, which takes longer than most searches, so there the buckets are zeroed as they are reached.
const COMES_ZEROED: bool = cfg!(any(unix, windows));
/// The buckets that are zeroed together.
const ZEROING_STEP: usize = 1 << 12;

/// No bucket should straddle two cache lines.
const CACHE_LINE_BYTES: usize = 64;
#[cfg(target_os = "linux")]
const HUGE_PAGE_BYTES: usize = 2 << 20;

/// Maps zeroed memory. A mapping starts on a page boundary, and so on a cache line.
#[cfg(any(unix, windows))]
fn allocate(bytes: usize) -> Option<Block> {
    let block = Block::map_anon(bytes).ok()?;
    // A failure is ignored: without huge pages the table is slower, but still correct.
    #[cfg(target_os = "linux")]
    if bytes >= HUGE_PAGE_BYTES {
        let _ = block.advise(memmap2::Advice::HugePage);
    }
    Some(block)
}

/// Allocates memory, with extra bytes so that the caller can align it to a cache line.
#[cfg(not(any(unix, windows)))]
fn allocate(bytes: usize) -> Option<Block> {
    let bytes = bytes.checked_add(CACHE_LINE_BYTES)?;
    let mut block = Block::new();
    block.try_reserve_exact(bytes).ok()?;
    // This writes nothing.
    block.resize_with(bytes, std::mem::MaybeUninit::uninit);
    Some(block)
}

/// A non-empty array of buckets of `WORDS` atomic words, all zero at first.
pub(crate) struct Buckets<const WORDS: usize> {
    first: NonNull<[AtomicU64; WORDS]>,
    len: usize,
    /// Unless the block comes zeroed, the number of buckets that have been zeroed.
    zeroed: AtomicUsize,
    zeroing: Mutex<()>,
    _block: Block,
}

// SAFETY: the pointer leads into the owned block, which is only reached through atomics.
#[allow(unsafe_code)]
unsafe impl<const WORDS: usize> Send for Buckets<WORDS> {}
// SAFETY: as for `Send`.
#[allow(unsafe_code)]
unsafe impl<const WORDS: usize> Sync for Buckets<WORDS> {}

impl<const WORDS: usize> Buckets<WORDS> {
    /// Allocates `len` buckets, but no fewer than `least`. If the allocation fails, it tries again with half as many.
    pub fn new(len: usize, least: usize) -> Self {
        let len = len.max(least);
        let bytes = len.saturating_mul(size_of::<[AtomicU64; WORDS]>());
        let mut block = match allocate(bytes) {
            Some(block) => block,
            None if len > least => return Self::new(len / 2, least),
            None => handle_alloc_error(Layout::new::<[AtomicU64; WORDS]>()),
        };

        let skipped = block.as_ptr().align_offset(CACHE_LINE_BYTES);
        let room = &mut block[skipped..];
        assert!(size_of_val(room) >= bytes);
        let first = NonNull::from(room).cast::<[AtomicU64; WORDS]>();
        Self { first, len, zeroed: AtomicUsize::new(0), zeroing: Mutex::new(()), _block: block }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns a bucket. A `Vec` of atomics would avoid the `unsafe`, but zeroing one takes longer than most
    /// searches.
    #[allow(unsafe_code)]
    #[inline(always)]
    pub fn get(&self, index: usize) -> &[AtomicU64; WORDS] {
        if COMES_ZEROED {
            assert!(index < self.len);
        } else if index >= self.zeroed.load(Acquire) {
            self.zero_through(index);
        }
        // SAFETY: the block is aligned for atomics, holds `len` buckets and lives as long as `self`. This bucket has
        // been zeroed, and zero bytes are valid atomics.
        unsafe { self.first.add(index).as_ref() }
    }

    /// Zeroes the buckets up to `index` and a little beyond, except for those that have been zeroed before.
    #[allow(unsafe_code)]
    #[cold]
    fn zero_through(&self, index: usize) {
        assert!(index < self.len);
        let _only_this_thread = self.zeroing.lock().unwrap_or_else(PoisonError::into_inner);
        let start = self.zeroed.load(Relaxed);
        let end = (index + ZEROING_STEP).clamp(start, self.len);
        // SAFETY: these buckets are within the block, and `get` has not yet given out any of them.
        unsafe { self.first.add(start).write_bytes(0, end - start) };
        self.zeroed.store(end, Release);
    }

    /// Starts to load a bucket into the cache. Without prefetching, cache misses are a search's largest cost.
    #[allow(unsafe_code)]
    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        let address = self.first.as_ptr().wrapping_add(index);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch reads nothing, and every x86-64 processor has it.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(address.cast());
        }
        #[cfg(target_arch = "aarch64")]
        // SAFETY: a prefetch reads nothing, and every 64-bit ARM processor has it. Stable Rust has no function for it.
        unsafe {
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
        }
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let _ = address;
    }
}
