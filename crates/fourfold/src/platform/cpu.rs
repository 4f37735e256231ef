//! Which copy of a search to run, for the vector instructions that the processor has.

use fearless_simd::Level;

/// Instructions that this processor has. All sets give the same keys and the same scores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InstructionSet(pub Level);

impl InstructionSet {
    pub fn fastest() -> Self {
        Self(Level::new())
    }

    /// Whether this is an x86-64 processor without AVX2.
    pub fn is_sse2(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        return self.0.as_avx2().is_none();
        #[cfg(not(target_arch = "x86_64"))]
        false
    }

    /// Each set that a search is compiled for and that runs here, the fastest first.
    #[cfg(any(test, feature = "workshop"))]
    pub fn all() -> Vec<Self> {
        let mut sets = vec![Level::new()];
        #[cfg(target_arch = "x86_64")]
        sets.extend(Level::new().as_avx512().and(Level::new().as_avx2()).map(Level::Avx2));
        sets.push(Level::baseline());
        sets.into_iter().map(Self).collect()
    }
}

// Each instruction set is one more copy of a search to compile, so a search lists the x86-64 sets that it needs.
pub(crate) const SSE2: u8 = 1;
pub(crate) const AVX2: u8 = 2;
pub(crate) const AVX512: u8 = 4;

/// Evaluates `$body` with `$simd` as the token of the fastest of `$sets` that `$instructions` includes. Other
/// architectures have a single set, and ignore `$sets`.
macro_rules! with_instructions {
    ($sets:expr, $instructions:expr, $simd:ident => $body:expr) => {{
        let level = $instructions.0;
        // A branch whose constant is false is never compiled.
        #[cfg(target_arch = "x86_64")]
        if const { $sets & $crate::platform::AVX512 != 0 }
            && let Some($simd) = level.as_avx512()
        {
            $body
        } else if const { $sets & $crate::platform::AVX2 != 0 }
            && let Some($simd) = level.as_avx2()
        {
            $body
        } else if const { $sets & $crate::platform::SSE2 != 0 }
            && let Some($simd) = level.as_sse2()
        {
            $body
        } else {
            unreachable!("a processor without AVX2 is given a search that has a copy for SSE2")
        }
        #[cfg(not(target_arch = "x86_64"))]
        {
            let _ = $sets;
            fearless_simd::dispatch!(level, $simd => $body)
        }
    }};
}
pub(crate) use with_instructions;
