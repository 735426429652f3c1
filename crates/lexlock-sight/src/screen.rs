//! The terminal's screen: each cell of its dump, and the places around it.

use std::ops::Range;

use crate::eye::Eye;
use crate::geometry::{Frame, Point};
use crate::glyph::Glyph;
use crate::grid::{Grid, position};
use crate::layout::{INDENT, LAST_COLUMN, Layout, ROW_CELLS};
use crate::reading::Outline;
use crate::search::{Find, search};

pub struct Screen {
    grid: Grid,
    layout: Layout,
    pub rows: i32,
    /// The dump's cells in reading order: down the left column, and then down the right.
    pub glyphs: Vec<Glyph>,
    frames: Vec<Frame>,
    pub is_cut_off: bool,
}

impl Screen {
    pub fn find(eye: &Eye) -> Option<Self> {
        let Find { grid, layout, .. } = search(eye)?;
        let frames: Vec<Frame> = layout
            .starts()
            .flat_map(|(column, row)| {
                (0..ROW_CELLS as i32).map(move |at| (column + INDENT + at, row))
            })
            .map(|cell| grid.frame(cell))
            .collect();
        let glyphs: Vec<Glyph> = frames.iter().map(|frame| eye.study(frame)).collect();
        let is_blank = |cells: &[Glyph]| cells.iter().all(|glyph| glyph.blank() > 0.7);
        let is_cut_off = frames.iter().any(|frame| !eye.sees(frame.centre))
            || glyphs.windows(3).any(is_blank)
            || !layout.has_address(&grid, 0)
            || !layout.has_address(&grid, layout.rows - 1);
        Some(Self {
            grid,
            layout,
            rows: layout.rows,
            glyphs,
            frames,
            is_cut_off,
        })
    }

    /// The frame at a column and row, counted from the first address.
    /// Outside the dump it goes straight on, where the polynomial would swing away.
    pub fn frame(&self, cell: Point) -> Frame {
        let inside = Point::new(
            cell.x.clamp(0.0, LAST_COLUMN as f32),
            cell.y.clamp(0.0, (self.rows - 1) as f32),
        );
        let frame = self
            .grid
            .surface
            .frame(position(self.layout.first) + inside);
        frame.moved(cell - inside)
    }

    /// Around the dump, with the tries above it and the log beside it.
    pub fn whole_outline(&self) -> Outline {
        let (left, right) = (-1.5, LAST_COLUMN as f32 + 17.0);
        let (top, bottom) = (-3.5, self.rows as f32 + 0.2);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        let corners = corners.map(|(column, row)| self.frame(Point::new(column, row)).centre);
        Outline {
            corners: corners.map(|corner| [corner.x, corner.y]),
        }
    }

    /// An outline for each row that some cells of the dump lie on.
    pub fn outlines(&self, cells: Range<usize>) -> Vec<Outline> {
        let cells: Vec<usize> = cells.collect();
        cells
            .chunk_by(|a, b| a / ROW_CELLS == b / ROW_CELLS)
            .map(|row| self.outline(row[0], row[row.len() - 1]))
            .collect()
    }

    pub fn outline(&self, first: usize, last: usize) -> Outline {
        self.frames[first].outline_to(&self.frames[last])
    }
}
