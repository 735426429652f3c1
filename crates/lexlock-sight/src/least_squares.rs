//! Fitting points to a weighted sum of terms, each held towards zero.

use crate::geometry::Point;

/// The normal equations of a ridge regression, for x and y at once.
pub struct LeastSquares {
    size: usize,
    /// Each row holds the products of the terms, and then the two right-hand sides.
    rows: Vec<Vec<f64>>,
}

impl LeastSquares {
    /// A term's stiffness is how many points of full weight it takes to move it halfway.
    pub fn new(stiffness: &[f32]) -> Self {
        let size = stiffness.len();
        let mut rows = vec![vec![0.0; size + 2]; size];
        for (term, &stiffness) in stiffness.iter().enumerate() {
            rows[term][term] = f64::from(stiffness);
        }
        Self { size, rows }
    }

    pub fn add(&mut self, terms: &[f32], target: Point, weight: f32) {
        for (row, &term) in self.rows.iter_mut().zip(terms) {
            let weighted = f64::from(term) * f64::from(weight);
            for (sum, &other) in row.iter_mut().zip(terms) {
                *sum += weighted * f64::from(other);
            }
            row[self.size] += weighted * f64::from(target.x);
            row[self.size + 1] += weighted * f64::from(target.y);
        }
    }

    /// The coefficient of each term. Stiffness keeps the pivots positive, so none are swapped.
    pub fn solve(&self) -> Vec<Point> {
        let mut rows = self.rows.clone();
        for term in 0..self.size {
            let pivot: Vec<f64> = rows[term].iter().map(|v| v / rows[term][term]).collect();
            for row in &mut rows {
                let factor = row[term];
                for (value, pivot) in row.iter_mut().zip(&pivot) {
                    *value -= factor * pivot;
                }
            }
            rows[term] = pivot;
        }
        rows.iter()
            .map(|row| Point::new(row[self.size] as f32, row[self.size + 1] as f32))
            .collect()
    }
}

pub fn evaluate(coefficients: &[Point], terms: &[f32]) -> Point {
    let products = coefficients.iter().zip(terms);
    products.fold(Point::default(), |sum, (&point, &term)| sum + point * term)
}

/// How far to trust a point that is so many cells from where the others put it.
pub fn agreement(miss: Point) -> f32 {
    const TOLERATED: f32 = 0.2;
    1.0 / (1.0 + miss.dot(miss) / (TOLERATED * TOLERATED)).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_recovered_from_its_points() {
        let mut fit = LeastSquares::new(&[1e-6, 1e-6]);
        for t in [0.0, 1.0, 5.0] {
            fit.add(&[1.0, t], Point::new(2.0 + 3.0 * t, -t), 1.0);
        }
        let found = evaluate(&fit.solve(), &[1.0, 10.0]);
        assert!((found - Point::new(32.0, -10.0)).length() < 1e-3);
    }
}
