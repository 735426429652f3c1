//! A grey image, and smaller copies of it.

#[derive(Clone)]
pub struct Grey {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Grey {
    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// The brightness between pixel centres. The edge pixels go on for ever.
    pub fn sample(&self, x: f32, y: f32) -> f32 {
        let x = x.clamp(0.0, (self.width - 1) as f32);
        let y = y.clamp(0.0, (self.height - 1) as f32);
        let left = (x as u32 as usize).min(self.width - 1);
        let top = (y as u32 as usize).min(self.height - 1);
        let right = (left + 1).min(self.width - 1);
        let bottom = (top + 1).min(self.height - 1);
        let along = |row: usize| {
            let first = f32::from(self.pixels[row * self.width + left]);
            let second = f32::from(self.pixels[row * self.width + right]);
            first + (second - first) * (x - left as f32)
        };
        let upper = along(top);
        upper + (along(bottom) - upper) * (y - top as f32)
    }

    pub fn half(&self) -> Self {
        let width = self.width / 2;
        let height = self.height / 2;
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let (upper, _) = self.row(2 * y).as_chunks::<2>();
            let (lower, _) = self.row(2 * y + 1).as_chunks::<2>();
            pixels.extend(upper.iter().zip(lower).map(|(&[a, b], &[c, d])| {
                ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8
            }));
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    /// Makes two pixels of every three, each way, sharing the middle one between them.
    pub fn two_thirds(&self) -> Self {
        let width = self.width / 3 * 2;
        let height = self.height / 3 * 2;
        let mut pixels = Vec::with_capacity(width * height);
        let mut mixed = Vec::new();
        for y in 0..height {
            let outer = self.row(y / 2 * 3 + y % 2 * 2);
            let middle = self.row(y / 2 * 3 + 1);
            let pairs = outer.iter().zip(middle);
            mixed.clear();
            mixed.extend(pairs.map(|(&outer, &middle)| 2 * u16::from(outer) + u16::from(middle)));
            for &[left, middle, right] in mixed.as_chunks::<3>().0 {
                pixels.push(((2 * left + middle + 4) / 9) as u8);
                pixels.push(((2 * right + middle + 4) / 9) as u8);
            }
        }
        Self {
            width,
            height,
            pixels,
        }
    }
}
