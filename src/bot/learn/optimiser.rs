//! Gradient descent on a network, by the Adam method.

use super::Dice;
use crate::bot::net::{Activity, Inputs, Net, add_scaled};
use rand::RngExt;

/// Lessons between two changes to the weights.
pub const BATCH: usize = 256;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;

/// For each weight: its gradient in this batch, and the running means of that gradient and of its square.
pub struct Optimiser<const WIDE: usize, const OUT: usize> {
    gradient: Net<WIDE, OUT>,
    mean: Net<WIDE, OUT>,
    square: Net<WIDE, OUT>,
    /// Weight decay: each descent shrinks every weight by this times the rate, so that rare inputs do not learn noise.
    decay: f32,
}

impl<const WIDE: usize, const OUT: usize> Optimiser<WIDE, OUT> {
    /// Gives `net` small random weights to start from.
    pub fn start(net: &mut Net<WIDE, OUT>, decay: f32, dice: &mut Dice) -> Self {
        let rows = net.first.len();
        *net = Net::filled(rows, || dice.random_range(-0.1..0.1));
        let all = |value: f32| Net::filled(rows, || value);
        Self { gradient: all(0.0), mean: all(0.0), square: all(1.0), decay }
    }

    /// Counts one lesson. `errors` are the slopes of its loss against the outputs.
    pub fn add(&mut self, net: &Net<WIDE, OUT>, inputs: &Inputs, activity: &Activity<WIDE, OUT>, errors: &[f32; OUT]) {
        let errors = back(&net.last, &mut self.gradient.last, &activity.second, errors);
        let errors = back(&net.second, &mut self.gradient.second, &activity.first, &errors);
        for &(row, value) in &inputs.active {
            add_scaled(&mut self.gradient.first[usize::from(row)], &errors, value);
        }
    }

    /// Moves the weights against the lessons counted since the last time.
    pub fn descend(&mut self, net: &mut Net<WIDE, OUT>, rate: f32) {
        // Keeps the averages of an input that is never set away from subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-12;
        let kept = 1.0 - rate * self.decay;
        let averages = self.mean.layers_mut().into_iter().zip(self.square.layers_mut());
        let layers = net.layers_mut().into_iter().zip(self.gradient.layers_mut()).zip(averages);
        for ((weights, slopes), (means, squares)) in layers {
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares)) {
                let slope = std::mem::take(slope) + FLOOR;
                *mean += (1.0 - MOMENTUM) * (slope - *mean);
                *square += (1.0 - SMOOTHING) * (slope * slope - *square);
                *weight = *weight * kept - rate * *mean / (square.sqrt() + 0.01);
            }
        }
    }
}

/// Adds to one layer's gradient, and gives the errors of the rectified layer that feeds it.
fn back<const IN: usize, const N: usize>(
    rows: &[[f32; N]],
    gradient: &mut [[f32; N]],
    inputs: &[f32; IN],
    errors: &[f32; N],
) -> [f32; IN] {
    add_scaled(&mut gradient[IN], errors, 1.0);
    std::array::from_fn(|unit| {
        if inputs[unit] == 0.0 {
            return 0.0;
        }
        add_scaled(&mut gradient[unit], errors, inputs[unit]);
        rows[unit].iter().zip(errors).map(|(weight, error)| weight * error).sum()
    })
}
