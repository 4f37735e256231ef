//! Chooses which compiled copy of a search to run, according to the processor's SIMD instructions.

use fearless_simd::Level;

/// A SIMD instruction set that this processor supports. Every set gives the same keys and the same scores.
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

    /// Every set that the searches are compiled for and this processor supports, the fastest first.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        let fastest = Level::new();
        let mut sets = vec![Self(fastest)];
        #[cfg(target_arch = "x86_64")]
        if fastest.as_avx512().is_some()
            && let Some(avx2) = fastest.as_avx2()
        {
            sets.push(Self(Level::Avx2(avx2)));
        }
        sets.push(Self(Level::baseline()));
        sets
    }
}

// Each instruction set is one more copy of a search to compile, so a search lists the x86-64 sets that it needs.
pub(crate) const SSE2: u8 = 1;
pub(crate) const AVX2: u8 = 2;
pub(crate) const AVX512: u8 = 4;

/// Evaluates `$body` with `$simd` bound to a SIMD token. The token is for the fastest set in the bitmask `$sets`
/// that `$instructions` supports. Architectures other than x86-64 have a single set, and ignore `$sets`.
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
