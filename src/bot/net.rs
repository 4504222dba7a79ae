//! A small neural network: sparse inputs, two rectified layers, and a few outputs.

use arrayvec::ArrayVec;

/// Weights are stored as 16-bit multiples of this.
const GRAIN: f32 = 1.0 / 4096.0;
/// The width of the second layer.
pub const NARROW: usize = 16;

/// The inputs that are not zero, each as a row of the first layer and a value.
#[derive(Default)]
pub struct Inputs {
    pub active: ArrayVec<(u16, f32), 48>,
    /// Rows given out so far. Inputs get their rows by the order in which they are declared.
    pub rows: usize,
}

impl Inputs {
    /// Declares one input with any value.
    pub fn amount(&mut self, value: f32) {
        self.active.push((self.rows as u16, value));
        self.rows += 1;
    }

    /// Declares an input for each combination of some facets, and sets the one that holds to 1 (a one-hot encoding).
    /// A facet is a pair: a value, and how many values it can take. A larger value counts as the largest.
    #[inline]
    pub fn case<const N: usize>(&mut self, facets: [(u8, u8); N]) {
        self.cases(facets.map(|(_, count)| count), [facets.map(|(value, _)| value)]);
    }

    /// As [`Self::case`], when any number of combinations hold.
    #[inline]
    pub fn cases<const N: usize>(&mut self, counts: [u8; N], holding: impl IntoIterator<Item = [u8; N]>) {
        for values in holding {
            let mut index = 0;
            for (value, count) in values.into_iter().zip(counts) {
                index = index * u16::from(count) + u16::from(value.min(count - 1));
            }
            self.active.push((self.rows as u16 + index, 1.0));
        }
        self.rows += counts.into_iter().map(usize::from).product::<usize>();
    }
}

/// A difference as a facet, from `-reach` to `reach`.
pub fn offset(one: u8, other: u8, reach: u8) -> (u8, u8) {
    ((one + reach).saturating_sub(other), 2 * reach + 1)
}

/// `WIDE` units in the first layer, and `OUT` outputs.
pub struct Net<const WIDE: usize, const OUT: usize> {
    /// A row for each input. There is no bias, as some input is always set.
    pub first: Vec<[f32; WIDE]>,
    /// A row for each unit of the layer before, then the biases.
    pub second: Vec<[f32; NARROW]>,
    pub last: Vec<[f32; OUT]>,
}

/// What each layer puts out.
pub struct Activity<const WIDE: usize, const OUT: usize> {
    pub first: [f32; WIDE],
    pub second: [f32; NARROW],
    pub outputs: [f32; OUT],
}

impl<const WIDE: usize, const OUT: usize> Net<WIDE, OUT> {
    /// A network with this many inputs, and weights from `weight`.
    pub fn filled(rows: usize, mut weight: impl FnMut() -> f32) -> Self {
        let mut net = Self {
            first: vec![[0.0; WIDE]; rows],
            second: vec![[0.0; NARROW]; WIDE + 1],
            last: vec![[0.0; OUT]; NARROW + 1],
        };
        for slot in net.layers_mut().into_iter().flatten() {
            *slot = weight();
        }
        net
    }

    /// Reads what [`Self::to_bytes`] wrote. Missing weights are zero, so that a build with new inputs can be trained.
    pub fn from_bytes(rows: usize, bytes: &[u8]) -> Self {
        let (pairs, _) = bytes.as_chunks();
        let mut stored = pairs.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * GRAIN);
        Self::filled(rows, || stored.next().unwrap_or(0.0))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.layers().into_iter().flatten();
        let grains = weights.map(|weight| (weight / GRAIN).round() as i16);
        grains.flat_map(i16::to_le_bytes).collect()
    }

    pub fn layers(&self) -> [&[f32]; 3] {
        [self.first.as_flattened(), self.second.as_flattened(), self.last.as_flattened()]
    }

    pub fn layers_mut(&mut self) -> [&mut [f32]; 3] {
        [self.first.as_flattened_mut(), self.second.as_flattened_mut(), self.last.as_flattened_mut()]
    }

    #[inline]
    pub fn run(&self, inputs: &Inputs) -> Activity<WIDE, OUT> {
        let mut first = [0.0; WIDE];
        for &(row, value) in &inputs.active {
            add_scaled(&mut first, &self.first[usize::from(row)], value);
        }
        let first = first.map(rectify);
        let second = layer(&self.second, &first).map(rectify);
        Activity { first, second, outputs: layer(&self.last, &second) }
    }
}

#[inline]
fn layer<const N: usize>(rows: &[[f32; N]], inputs: &[f32]) -> [f32; N] {
    // The last row holds the biases.
    let mut sums = rows[inputs.len()];
    rows.iter().zip(inputs).for_each(|(row, &input)| add_scaled(&mut sums, row, input));
    sums
}

fn rectify(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[inline]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * scale);
}
