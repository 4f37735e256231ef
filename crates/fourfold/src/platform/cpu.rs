//! Which copy of a search to run, for the vector instructions that the processor has.

use fearless_simd::Level;

/// Instructions that this processor has. All sets give the same keys and the same scores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InstructionSet(pub Level);

impl InstructionSet {
    pub fn fastest() -> Self {
        Self(Level::new())
    }

    /// Each set that a search is compiled for and that runs here, the fastest first.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        let mut sets = vec![Level::new()];
        #[cfg(target_arch = "x86_64")]
        sets.extend(Level::new().as_avx512().and(Level::new().as_avx2()).map(Level::Avx2));
        sets.push(Level::baseline());
        sets.into_iter().map(Self).collect()
    }
}

/// Evaluates `$body` with `$simd` as the token of `$instructions`.
///
/// Each token is one more copy of a search to compile. So x86-64 goes without one for SSE4.2, and a
/// search that says `up to avx2` without one for AVX-512.
macro_rules! with_instructions {
    (up to avx2, $instructions:expr, $simd:ident => $body:expr) => {{
        let level = $instructions.0;
        #[cfg(target_arch = "x86_64")]
        match (level.as_avx2(), level.as_sse2()) {
            (Some($simd), _) => $body,
            (_, Some($simd)) => $body,
            _ => unreachable!("every x86-64 processor has SSE2"),
        }
        #[cfg(not(target_arch = "x86_64"))]
        {
            fearless_simd::dispatch!(level, $simd => $body)
        }
    }};
    ($instructions:expr, $simd:ident => $body:expr) => {
        match $instructions {
            #[cfg(target_arch = "x86_64")]
            instructions if instructions.0.as_avx512().is_some() => {
                let $simd = instructions.0.as_avx512().expect("it was just found");
                $body
            }
            instructions => with_instructions!(up to avx2, instructions, $simd => $body),
        }
    };
}
pub(crate) use with_instructions;
