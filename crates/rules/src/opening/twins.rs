//! The symmetries of a few stones, about their own middle.

use crate::Point;

/// The images of `point` under each rotation and reflection that maps black stones onto black and
/// white onto white. The stones alternate in colour.
pub(super) fn twins(stones: &[Point], point: Point) -> impl Iterator<Item = Point> {
    let keeps_colors = move |&way: &u8| {
        let has_image = |(index, &stone): (usize, &Point)| {
            let mut same_color = stones.iter().skip(index % 2).step_by(2);
            image(stones, stone, way).is_some_and(|image| same_color.any(|&it| it == image))
        };
        stones.iter().enumerate().all(has_image)
    };
    (0..8)
        .filter(keeps_colors)
        .filter_map(move |way| image(stones, point, way))
}

/// The mean of the stones need not be a point, so coordinates are multiplied by their number.
fn image(stones: &[Point], point: Point, way: u8) -> Option<Point> {
    let count = stones.len() as i32;
    let sums =
        [Point::column, Point::row].map(|line| stones.iter().map(|&it| line(it)).sum::<i32>());
    let mut offsets = [
        count * point.column() - sums[0],
        count * point.row() - sums[1],
    ];
    if way & 4 != 0 {
        offsets.reverse();
    }
    let line = |axis: usize| {
        let line = sums[axis]
            + if way >> axis & 1 == 0 {
                offsets[axis]
            } else {
                -offsets[axis]
            };
        (line.checked_rem(count)? == 0).then(|| line / count)
    };
    Point::new(line(0)?, line(1)?)
}
