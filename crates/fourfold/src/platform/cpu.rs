//! Which instructions a search may use, as found at run time.

/// The fastest path that this processor has, or the portable one. All paths give the same scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InstructionSet {
    avx2: bool,
}

impl InstructionSet {
    #[cfg(test)]
    pub const PORTABLE: Self = Self { avx2: false };

    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        let avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        #[cfg(not(target_arch = "x86_64"))]
        let avx2 = false;
        Self { avx2 }
    }

    /// True only if the processor has `avx2`, `bmi1`, `bmi2`, `lzcnt` and `popcnt`. Unsafe code
    /// relies on that.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    #[inline(always)]
    pub fn has_avx2(self) -> bool {
        self.avx2
    }
}
