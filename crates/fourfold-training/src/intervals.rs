//! Confidence intervals for the result of a match.

/// 95% of a normal distribution is within this many standard deviations of its mean.
const Z: f64 = 1.96;

/// Wilson's 95% interval for a proportion. Draws reduce the true variance, so with draws the interval is too wide.
pub fn wilson(share: f64, games: usize) -> [f64; 2] {
    let games = games as f64;
    let centre = games * share + Z * Z / 2.0;
    let spread = Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt();
    [centre - spread, centre + spread].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0))
}

/// A 95% interval for the mean of `differences`. There is one difference for each opening, from -1 to 1.
///
/// Two games from the same opening are not independent, and pairing them cancels the luck of the opening. Following
/// Agresti and Coull, this adds about two results at each extreme, so that a few openings that agree do not give a
/// falsely narrow interval.
pub fn paired(differences: &[f64]) -> [f64; 2] {
    let count = differences.len() as f64 + Z * Z;
    let mean = differences.iter().sum::<f64>() / count;
    let squares = differences.iter().map(|difference| difference * difference).sum::<f64>() + Z * Z;
    let variance = squares / count - mean * mean;
    let spread = Z * (variance / count).sqrt();
    [mean - spread, mean + spread].map(|end| end.clamp(-1.0, 1.0))
}

/// The difference in Elo rating at which the stronger player expects this `share` of the points. It is infinite for
/// none or all of them.
pub fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |share, games| super::wilson(share, games).map(|end| (end * 1000.0).round() as i32);
        assert_eq!(rounded(0.5, 100), [404, 596]);
        assert_eq!(rounded(0.0, 20), [0, 161]);
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!([0.25, 0.5, 0.75, 1.0].map(|share| super::elo(share).round()), [-191.0, 0.0, 191.0, f64::INFINITY]);
    }

    #[test]
    fn with_no_split_opening_the_paired_interval_is_agresti_and_coulls() {
        let as_share = |differences: &[f64]| super::paired(differences).map(|end| ((end + 1.0) * 500.0).round() as i32);
        assert_eq!(as_share(&[[1.0; 30].as_slice(), &[-1.0; 10]].concat()), [596, 860]);
        // When each player wins one game of every opening, the players are close. A count of wins cannot show that.
        assert_eq!(as_share(&[0.0; 40]), [456, 544]);
    }
}
