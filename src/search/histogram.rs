//! Counts of values, in memory that does not grow with their number.

/// Values keep this many leading bits: they are exact below 1,024, and within 0.2% above.
const KEPT_BITS: u32 = 10;
const BUCKETS_PER_DOUBLING: usize = 1 << (KEPT_BITS - 1);

/// How often each value came up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    buckets: Vec<u64>,
    sum: u128,
}

impl Histogram {
    #[inline(always)]
    pub(super) fn add(&mut self, value: u64) {
        self.add_times(value, 1);
    }

    #[inline(always)]
    pub(super) fn add_times(&mut self, value: u64, times: u64) {
        let bucket = bucket_of(value);
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 1, 0);
        }
        self.buckets[bucket] += times;
        self.sum += u128::from(value) * u128::from(times);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.buckets.resize(self.buckets.len().max(other.buckets.len()), 0);
        self.buckets.iter_mut().zip(&other.buckets).for_each(|(count, more)| *count += more);
        self.sum += other.sum;
    }

    pub fn count(&self) -> u64 {
        self.buckets.iter().sum()
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count() > 0).then(|| self.sum as f64 / self.count() as f64)
    }

    /// The least value that `percent` of all are at or below. 0 is the least, and 100 the greatest.
    pub fn percentile(&self, percent: u8) -> Option<u64> {
        let (wanted, mut seen) = ((self.count() * u64::from(percent)).div_ceil(100), 0);
        self.values().find(|&value| {
            seen += self.count_of(value);
            seen >= wanted
        })
    }

    /// The values that came up, rounded down to their kept bits, the least first.
    pub fn values(&self) -> impl Iterator<Item = u64> {
        (0..self.buckets.len()).filter(|&bucket| self.buckets[bucket] > 0).map(|bucket| {
            let dropped = (bucket / BUCKETS_PER_DOUBLING).saturating_sub(1);
            ((bucket - dropped * BUCKETS_PER_DOUBLING) as u64) << dropped
        })
    }

    /// How often `value` came up, along with those that round to the same.
    pub fn count_of(&self, value: u64) -> u64 {
        self.buckets.get(bucket_of(value)).copied().unwrap_or(0)
    }
}

#[inline(always)]
fn bucket_of(value: u64) -> usize {
    let dropped = value.bit_width().saturating_sub(KEPT_BITS);
    dropped as usize * BUCKETS_PER_DOUBLING + (value >> dropped) as usize
}
