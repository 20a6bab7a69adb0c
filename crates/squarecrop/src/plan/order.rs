//! The order of a book's pages, and the times in the names that keep a folder in that order.

use jiff::SignedDuration;
use jiff::civil::DateTime;

use crate::choices::Position;

/// The indices of `positions` in the book's order, each with the time that its name shows.
///
/// That is the camera's clock, unless the clocks were put back on a journey west. Then the earlier
/// zone is kept until the names sort rightly without it.
pub fn arrange(positions: &[&Position]) -> Vec<(usize, DateTime)> {
    let offsets = offsets(positions);
    let utc = |at: usize| positions[at].date.local.saturating_sub(offsets[at]);
    let mut order: Vec<(DateTime, usize)> = (0..positions.len()).map(|at| (utc(at), at)).collect();
    order.sort_by(|&(a_time, a), &(b_time, b)| {
        let (a, b) = (positions[a], positions[b]);
        (a_time, &a.name).cmp(&(b_time, &b.name)).then(a.step.total_cmp(&b.step))
    });
    let mut last = (DateTime::MIN, SignedDuration::ZERO);
    let named = |(utc, at): (DateTime, usize)| {
        let local = positions[at].date.local;
        last = match local < last.0 {
            true => (utc.saturating_add(last.1), last.1),
            false => (local, offsets[at]),
        };
        (at, last.0)
    };
    order.into_iter().map(named).collect()
}

/// A camera that states no offset from UTC was probably where the photo nearest in time was.
fn offsets(positions: &[&Position]) -> Vec<SignedDuration> {
    let stated = |it: &Position| Some(SignedDuration::from_secs(it.date.offset?.seconds().into()));
    let mut known: Vec<(DateTime, SignedDuration)> =
        positions.iter().filter_map(|it| Some((it.date.local, stated(it)?))).collect();
    known.sort();
    let nearest = |local: DateTime| {
        let next = known.partition_point(|&(time, _)| time < local);
        let around = known.iter().skip(next.saturating_sub(1)).take(2);
        Some(around.min_by_key(|(time, _)| time.duration_since(local).abs())?.1)
    };
    let offset = |it: &&Position| stated(it).or_else(|| nearest(it.date.local)).unwrap_or_default();
    positions.iter().map(offset).collect()
}

/// The position between two pages that follow each other. One of them may be missing.
pub fn between(before: Option<&Position>, after: Option<&Position>) -> Option<Position> {
    Some(match (before, after) {
        (Some(before), Some(after)) if (before.date, &before.name) == (after.date, &after.name) => {
            Position { step: before.step.midpoint(after.step), ..before.clone() }
        }
        (Some(before), _) => Position { step: before.step + 1.0, ..before.clone() },
        (None, after) => Position { step: after?.step - 1.0, ..after?.clone() },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arranged(dates: &[&str]) -> Vec<(usize, String)> {
        let position =
            |date: &&str| Position { date: date.parse().unwrap(), name: String::new(), step: 0.0 };
        let positions = Vec::from_iter(dates.iter().map(position));
        let order = arrange(&Vec::from_iter(&positions));
        order.into_iter().map(|(at, time)| (at, time.strftime("%d %H:%M").to_string())).collect()
    }

    #[test]
    fn names_keep_the_earlier_zone_only_while_the_clock_would_run_backwards() {
        let dates =
            ["2020-01-01T15:30:00-04:00", "2020-01-01T21:00:00+02:00", "2020-01-02T09:00:00-04:00"];
        let expected = [(1, "01 21:00".into()), (0, "01 21:30".into()), (2, "02 09:00".into())];
        assert_eq!(arranged(&dates), expected);
    }

    #[test]
    fn a_camera_with_no_zone_sorts_among_the_phone_that_travelled_with_it() {
        let dates =
            ["2020-01-01T10:00:00+09:00", "2020-01-01T12:00:00+09:00", "2020-01-01T11:00:00"];
        assert_eq!(Vec::from_iter(arranged(&dates).iter().map(|it| it.0)), [0, 2, 1]);
    }
}
