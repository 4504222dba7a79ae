//! Where rooms, corridors and runners go: a line that winds over a grid chosen to fill the screen.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The width and the height that the dungeon has, in CSS pixels. A page is sent it as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Screen(i32, i32);

impl Screen {
    pub const COOKIE: &str = "screen";
    #[cfg(feature = "ssr")]
    pub const PHONE: Self = Self(390, 400);
    #[cfg(feature = "ssr")]
    pub const DESKTOP: Self = Self(1080, 520);

    fn width(self) -> i32 {
        self.0
    }

    fn height(self) -> i32 {
        self.1
    }

    pub fn new(width: i32, height: i32) -> Self {
        Self(width.clamp(100, 8000), height.clamp(80, 8000))
    }

    #[cfg(feature = "ssr")]
    pub fn read(text: &str) -> Option<Self> {
        let (width, height) = text.split_once('x')?;
        Some(Self::new(width.parse().ok()?, height.parse().ok()?))
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width(), self.height())
    }
}

/// A rectangle by its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn square(x: i32, y: i32, side: i32) -> Self {
        Self { x, y, width: side, height: side }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub screen: Screen,
    rooms: i32,
    columns: i32,
    rows: i32,
    /// From one room's centre to the next.
    pitch_across: i32,
    pitch_down: i32,
    /// A corridor's length.
    pub gap: i32,
}

/// A way to stand runners in rows. Of two, the better is the greater: the one with wider figures.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Formation {
    /// The width of one figure.
    width: i32,
    columns: i32,
    rows: i32,
    /// From one figure to the next in its row, and to the next row, in hundredths of a figure's width.
    aside: i32,
    lower: i32,
}

const LARGEST_PITCH: i32 = 420;
/// This keeps every runner over 24 pixels high.
const NARROWEST_FIGURE: i32 = 23;

impl Layout {
    pub fn new(corridors: u8, screen: Screen) -> Self {
        let rooms = i32::from(corridors) + 1;
        // Figures lean out of their rooms a little.
        let margins = 10 + screen.width().min(screen.height()) / 30;
        let with_columns = |columns: i32| {
            let rows = (rooms + columns - 1) / columns;
            // The last room of a row has no corridor after it, which is three tenths of a pitch saved.
            let fit = |length: i32, count: i32| (10 * (length - margins) / (10 * count - 3)).min(LARGEST_PITCH);
            let gap = 3 * fit(screen.width(), columns).min(fit(screen.height(), rows)) / 10;
            let pitch = |length: i32, count: i32| ((length - margins + gap) / count).min(9 * gap / 2);
            let pitch_across = pitch(screen.width(), columns);
            let pitch_down = pitch(screen.height(), rows);
            Self { screen, rooms, columns, rows, pitch_across, pitch_down, gap }
        };
        // Of all the grids, the one whose corridors come out longest.
        let better = |best: Self, other: Self| if other.gap > best.gap { other } else { best };
        (3..=rooms).map(with_columns).fold(with_columns(2), better)
    }

    pub fn view_box(&self) -> String {
        format!("0 0 {} {}", self.screen.width(), self.screen.height())
    }

    /// The start line holds every runner at once, so it takes a second cell where one is spare.
    fn start_spread(&self) -> i32 {
        i32::from(self.columns > 2 && self.columns * self.rows > self.rooms)
    }

    fn cell(&self, index: i32) -> Area {
        let (row, along) = (index / self.columns, index % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        Area {
            x: (self.screen.width() + (2 * column + 1 - self.columns) * self.pitch_across) / 2,
            y: (self.screen.height() + (2 * row + 1 - self.rows) * self.pitch_down) / 2,
            width: self.pitch_across - self.gap,
            height: self.pitch_down - self.gap,
        }
    }

    pub fn room(&self, place: u8) -> Area {
        let cell = self.cell(i32::from(place) + self.start_spread());
        let extra = if place == 0 { self.start_spread() * self.pitch_across } else { 0 };
        Area { x: cell.x - extra / 2, width: cell.width + extra, ..cell }
    }

    /// The corridor that leaves `place`, as if it ran to the right, and the degrees by which it is turned.
    pub fn corridor(&self, place: u8) -> (Area, i32) {
        let index = i32::from(place) + self.start_spread();
        let from = self.cell(index);
        let to = self.cell(index + 1);
        let degrees = if to.y > from.y {
            90
        } else if to.x < from.x {
            180
        } else {
            0
        };
        let (x, y) = ((from.x + to.x) / 2, (from.y + to.y) / 2);
        (Area { x, y, width: 13 * self.gap / 10, height: 26 * self.gap / 10 }, degrees)
    }

    /// The cells that no room takes.
    pub fn spare_cells(&self) -> impl Iterator<Item = Area> + '_ {
        (self.rooms + self.start_spread()..self.columns * self.rows).map(|index| self.cell(index))
    }

    /// The corners where four cells meet.
    pub fn crossings(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        let first = self.cell(0);
        let across = self.columns - 1;
        (0..across * (self.rows - 1)).map(move |index| {
            let offset = |count: i32, pitch: i32| (2 * count + 1) * pitch / 2;
            (first.x + offset(index % across, self.pitch_across), first.y + offset(index / across, self.pitch_down))
        })
    }

    /// Where the `index`th of `count` runners stands in a room: rows that overlap, but leave each face in sight.
    pub fn spot(&self, place: u8, index: usize, count: usize) -> Area {
        let room = self.room(place);
        let index = index as i32;
        let count = count.max(1) as i32;
        // A figure is 120 high for each 100 of its width.
        let best_fit = |aside: i32, lower: i32, widest: i32| {
            let fit = |columns: i32| {
                let rows = (count + columns - 1) / columns;
                let across = 100 * (room.width + self.gap / 4) / (100 + aside * (columns - 1));
                let down = 100 * (room.height + self.gap / 5) / (120 + lower * (rows - 1));
                Formation { width: across.min(down).min(widest), columns, rows, aside, lower }
            };
            (2..=count).map(fit).fold(fit(1), Ord::max)
        };
        let at_ease = best_fit(76, 76, 7 * self.gap / 4);
        // A crowd stands closer, and then spills over its room's edge, before it gets any smaller.
        let Formation { width, columns, rows, aside, lower } =
            if at_ease.width >= NARROWEST_FIGURE { at_ease } else { best_fit(57, 66, NARROWEST_FIGURE) };
        let width = width.max(NARROWEST_FIGURE);
        let row = index / columns;
        let column = index % columns;
        let height = 6 * width / 5;
        let in_row = columns.min(count - row * columns);
        // How far from the middle of its line the `nth` figure stands, when there are `of` in it.
        let offset = |nth: i32, of: i32, step: i32| (2 * nth + 1 - of) * (step * width / 100) / 2;
        // The crowd's centre, moved inwards where what is within `reach` of it would leave the screen.
        let on_screen = |centre: i32, reach: i32, length: i32| centre.min(length - reach).max(reach);
        let x = on_screen(room.x, offset(columns - 1, columns, aside) + width / 2 + 1, self.screen.width());
        let y = on_screen(room.y - self.gap / 8, offset(rows - 1, rows, lower) + height / 2 + 1, self.screen.height());
        Area { x: x + offset(column, in_row, aside), y: y + offset(row, rows, lower), width, height }
    }

    /// Where a room's number stands: on its corner, which a crowd leaves clearest.
    pub fn number(&self, place: u8) -> Area {
        let room = self.room(place);
        let side = (2 * self.gap / 5).max(10);
        let corner = |centre: i32, length: i32| (centre - length / 2 + self.gap / 10).max(3 * side / 4);
        Area::square(corner(room.x, room.width), corner(room.y, room.height), side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layouts() -> impl Iterator<Item = (u8, Layout)> {
        let screens = [Screen(360, 270), Screen(320, 160), Screen(390, 470), Screen(820, 700), Screen(1080, 520)];
        (3..=18).flat_map(move |length| screens.map(|screen| (length, Layout::new(length, screen))))
    }

    #[test]
    fn every_room_is_on_screen_and_apart_from_the_others() {
        for (length, layout) in layouts() {
            for place in 0..=length {
                let room = layout.room(place);
                assert!(room.x - room.width / 2 >= 0 && room.x + room.width / 2 <= layout.screen.width(), "{layout:?}");
                assert!(
                    room.y - room.height / 2 >= 0 && room.y + room.height / 2 <= layout.screen.height(),
                    "{layout:?}"
                );
                for other in (0..place).map(|place| layout.room(place)) {
                    let apart_across = 2 * (room.x - other.x).abs() > room.width + other.width;
                    assert!(apart_across || 2 * (room.y - other.y).abs() > room.height + other.height, "{layout:?}");
                }
            }
        }
    }

    #[test]
    fn twelve_runners_on_one_place_stay_large_and_on_screen_and_none_covers_the_middle_of_another() {
        for (length, layout) in layouts() {
            let spots: Vec<_> = (0..12).map(|index| layout.spot(length - 1, index, 12)).collect();
            for (index, spot) in spots.iter().enumerate() {
                let is_inside =
                    |centre: i32, side: i32, length: i32| 2 * centre >= side && 2 * centre + side <= 2 * length;
                assert!(is_inside(spot.x, spot.width, layout.screen.width()), "{layout:?}");
                assert!(is_inside(spot.y, spot.height, layout.screen.height()) && spot.height >= 27, "{layout:?}");
                for later in &spots[index + 1..] {
                    let is_clear = 2 * (spot.x - later.x).abs() > spot.width || 2 * (later.y - spot.y) >= spot.height;
                    assert!(is_clear, "{layout:?}");
                }
            }
        }
    }
}
