//! Cutting rectangles. Every result lies inside the rectangle that it came from.

use ratatui::layout::Rect;

/// A number of rows or columns.
pub(crate) fn count(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

/// An odd row to spare goes above, where it sets the heading off.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height).div_ceil(2),
        width,
        height,
    )
}

/// The first `height` rows, and the rest.
pub(crate) fn split_top(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// All but the last `height` rows, and those.
pub(super) fn split_bottom(area: Rect, height: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(height))
}

/// The first `width` columns, and the rest.
pub(crate) fn split_left(area: Rect, width: u16) -> (Rect, Rect) {
    let width = width.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}
