//! Works out which question a program's output answers.

use super::Expect;
use super::habits::{Habits, NUMBER, WORD, is_led_by_empty, shape};
use super::marker::Marker;
use crate::count::Known;

use super::Question;

/// More boards than this, and then a count, are a list that was cut short.
const MOST_FIRST: usize = 30;

impl Question {
    pub(super) fn of(expect: Expect) -> Option<Question> {
        match expect {
            Expect::All => Some(Question::All),
            Expect::Ordered => Some(Question::Ordered),
            Expect::One => Some(Question::One),
            Expect::Count => Some(Question::Count),
            Expect::Any => None,
        }
    }

    /// The question that these outputs seem to answer, rightly or not. Each is for one size. When in doubt it is the
    /// hardest, so that boards which cannot be read never pass on their count alone.
    pub(crate) fn asked_of(
        outputs: &[(u32, &[u8])],
        habits: Option<&Habits>,
        marker: &Marker,
    ) -> Question {
        let read = |&&(size, text): &&(u32, &[u8])| {
            let learnt = habits.and_then(|it| it.read(text, size, Question::All, marker));
            learnt.or_else(|| marker.read(text, size).ok())
        };
        let mut telling = Vec::from_iter(outputs.iter().filter(|it| it.0 > 3));
        telling.sort_by_key(|it| (it.0.abs_diff(7), it.0));
        telling.truncate(4);
        if telling.iter().all(|it| is_prose(it.1, it.0)) {
            let has_boards = |it: &&(u32, &[u8])| read(it).is_some_and(|it| !it.boards.is_empty());
            if !telling.iter().any(has_boards) {
                let has_digit = |it: &&(u32, &[u8])| it.1.iter().any(u8::is_ascii_digit);
                return [Question::All, Question::Count]
                    [usize::from(telling.iter().any(has_digit))];
            }
        }
        let readings = telling.iter().filter_map(|it| Some((it.0, read(it)?)));
        let seen = Vec::from_iter(readings.map(|(size, it)| {
            let total = it.claims.iter().map(|it| it.total).max();
            (
                it.boards.len() - usize::from(is_led_by_empty(&it)),
                total,
                Known::for_size(size).solutions,
            )
        }));
        let most = seen.iter().map(|it| it.0).max().unwrap_or(0);
        let is_cut = |&(boards, total, all): &(usize, Option<i128>, Option<u128>)| {
            boards == most && total > Some(most as i128) && all != Some(most as u128)
        };
        match most {
            1..=MOST_FIRST if seen.iter().any(is_cut) => Question::First(most),
            // `Total: 1` makes one board a list.
            1 if seen.iter().all(|it| it.1.is_none_or(|total| total < 1)) => Question::One,
            _ => Question::All,
        }
    }
}

/// Whether `text` is too little to hold a board of `size` rows, in any notation.
fn is_prose(text: &[u8], size: u32) -> bool {
    if text.len() >= 4096 {
        return false;
    }
    let text = crate::notation::decode(text).unwrap_or_default();
    let lines = Vec::from_iter(text.lines().filter(|it| !it.trim().is_empty()));
    let numbers = |line: &&str| NUMBER.find_iter(line).count();
    let is_like_first = |line: &&&str| shape(line) == shape(lines[lines.len() / 2]);
    lines.iter().filter(|it| !WORD.is_match(it)).count() < size as usize
        && lines.iter().filter(is_like_first).count() < size as usize
        && lines
            .iter()
            .map(numbers)
            .all(|it| it < size.max(6) as usize)
}
