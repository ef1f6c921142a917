//! Points, perspective and least squares.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// How many of `across` and of `down` add up to this.
    pub(super) fn in_axes(self, [across, down]: [Self; 2]) -> Self {
        point(self.cross(down), across.cross(self)) * (1.0 / across.cross(down))
    }
}

/// The area inside corners that run clockwise.
pub(super) fn area(corners: &[Point]) -> f32 {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(&a, &b)| (a - corners[0]).cross(b - corners[0])).sum::<f32>()
        / 2.0
}

/// The value that `share` of the values are below, or 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    if values.is_empty() {
        return 0.0;
    }
    let place = ((values.len() as f32 * share) as usize).min(values.len() - 1);
    *values.select_nth_unstable_by(place, f32::total_cmp).1
}

/// The mean, or 0 if there are no values.
pub(super) fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, n), it| (sum + it, n + 1.0));
    sum / f32::max(count, 1.0)
}

/// A linear fit of `N` unknowns.
pub(super) struct LeastSquares<const N: usize> {
    products: [[f64; N]; N],
    targets: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    /// Each unknown is drawn towards zero by `stiffness`, which must be positive.
    pub(super) fn new(stiffness: f64) -> Self {
        let row = |row| std::array::from_fn(|column| if row == column { stiffness } else { 0.0 });
        Self { products: std::array::from_fn(row), targets: [0.0; N] }
    }

    pub(super) fn observe(&mut self, terms: [f32; N], value: f32, weight: f32) {
        for (row, term) in terms.into_iter().enumerate() {
            let weighted = f64::from(term) * f64::from(weight);
            self.targets[row] += weighted * f64::from(value);
            for (product, other) in self.products[row].iter_mut().zip(terms) {
                *product += weighted * f64::from(other);
            }
        }
    }

    /// The matrix is positive definite, so elimination needs no pivoting.
    pub(super) fn solve(mut self) -> [f32; N] {
        for pivot in 0..N {
            let (pivot_row, target) = (self.products[pivot], self.targets[pivot]);
            for row in (0..N).filter(|&row| row != pivot) {
                let factor = self.products[row][pivot] / pivot_row[pivot];
                self.targets[row] -= factor * target;
                self.products[row]
                    .iter_mut()
                    .zip(pivot_row)
                    .for_each(|(it, by)| *it -= factor * by);
            }
        }
        std::array::from_fn(|row| (self.targets[row] / self.products[row][row]) as f32)
    }
}

/// How a camera sees a plane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Perspective {
    terms: [f32; 8],
    origin: Point,
}

impl Perspective {
    /// The one that best takes the first of each pair to the second. There must be four or more.
    pub(super) fn fit(pairs: &[(Point, Point)]) -> Self {
        let origin = pairs[0].1;
        let mut fit = LeastSquares::new(1e-9);
        for &(Point { x, y }, to) in pairs {
            let to = to - origin;
            fit.observe([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x, 1.0);
            fit.observe([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y, 1.0);
        }
        Self { terms: fit.solve(), origin }
    }

    pub(super) fn apply(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.terms;
        self.origin + point(a * x + b * y + c, d * x + e * y + f) * (1.0 / (g * x + h * y + 1.0))
    }
}
