//! One program's answers for several sizes, one after another in one text.

use super::prose::{self, Role};
use super::record::Record;
use super::{Claim, Notation, ReadOptions, Reading, at, digits, excerpt, read_until, totals};
use crate::notation::decode_as;
use crate::words::forms;
use crate::{Monitor, Result, message};

/// The boards of one and two rows are looked for in this many lines at the start.
const TINY_LINES: usize = 20;

fn prose_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Record<'a>> {
    (1..)
        .zip(lines)
        .filter(|it| !it.1.trim().is_empty())
        .map(|(line, text)| Record::prose(line, text))
        .collect()
}

/// A reading with no boards, and a claim for each of `sizes`. There may be fewer.
pub(crate) fn read_counts(
    bytes: &[u8],
    sizes: &[u32],
    options: &ReadOptions,
    monitor: &Monitor,
) -> Result<Reading> {
    let text = decode_as(bytes, options.encoding)?;
    let lines = prose_lines(text.lines());
    let crash = lines.iter().find(|it| prose::tells_of_crash(it.text));
    let crash = crash.map(Record::skipped);
    // Among boards, the reader of boards knows which numbers are totals.
    let among_boards = read_until(bytes, options, monitor)
        .ok()
        .filter(|it| it.boards.iter().any(|it| it.size() > 3));
    let among_boards = among_boards
        .map(|it| it.claims)
        .filter(|it| it.len() == sizes.len());
    let claims = among_boards.unwrap_or_else(|| counts(&lines, sizes));
    if let Some(extra) = claims.get(sizes.len()) {
        return Err(at(
            extra.line,
            message!(TooManyCounts, wanted = sizes.len()),
        ));
    }
    match lines
        .iter()
        .find(|it| claims.is_empty() && !prose::after_prompt(it.text).trim().is_empty())
    {
        Some(line) => Err(at(
            line.line,
            message!(NoCountFound, text = excerpt(line.text)),
        )),
        None => Ok(Reading {
            claims,
            crash,
            ..Reading::default()
        }),
    }
}

/// The totals of `lines`, from the likeliest roles that give one for each size.
fn counts(lines: &[Record], sizes: &[u32]) -> Vec<Claim> {
    use Role::{Denial, Loose, Total, Typed, Unknown};
    let figures: Vec<_> = (0..lines.len())
        .map(|place| totals::figures(lines, place))
        .collect();
    let with = |roles: &[Role]| {
        let (mut counts, mut denied) = (Vec::<Claim>::new(), None);
        for (&Record { line, text, .. }, figures) in lines.iter().zip(&figures) {
            let mut totals: Vec<i128> = figures
                .iter()
                .filter(|it| it.0 == Denial || roles.contains(&it.0))
                .map(|it| it.1)
                .collect();
            // A row of a table starts with its size.
            if totals.len() == 2
                && sizes
                    .get(counts.len())
                    .is_some_and(|&size| totals[0] == size.into())
            {
                totals.remove(0);
            }
            let is_nothing =
                prose::NOTHING.is_match(text) && figures.iter().all(|it| it.0 != Total);
            totals = if is_nothing { vec![0] } else { totals };
            // `No solution` and `Total: 0` are one answer.
            let is_denial = (totals == [0]).then(|| is_nothing || figures.contains(&(Denial, 0)));
            if is_denial
                .zip(denied)
                .is_some_and(|(this, last)| this != last)
            {
                denied = None;
            } else if !totals.is_empty() {
                denied = is_denial;
                counts.extend(totals.into_iter().map(|total| Claim { line, total }));
            }
        }
        counts
    };
    let tries = [
        &[Total][..],
        &[Total, Loose],
        &[Total, Loose, Typed],
        &[Total, Loose, Unknown],
    ]
    .map(with);
    tries
        .iter()
        .find(|it| it.len() == sizes.len())
        .unwrap_or(&tries[1])
        .clone()
}

/// A reading for each of `sizes`, which are several, and all different.
pub(crate) fn read_boards(
    bytes: &[u8],
    sizes: &[u32],
    options: &ReadOptions,
    monitor: &Monitor,
) -> Result<Vec<Reading>> {
    let text = decode_as(bytes, options.encoding)?;
    let mut lines: Vec<&str> = text.lines().collect();
    if let Some(readings) = read_runs(&lines, sizes, options, monitor) {
        return readings;
    }
    // Bare totals such as 1, 0 and 0 would be taken for a list. Many bare numbers are boards, or their indexes.
    let is_number = |line: &str| line.parse::<i128>().is_ok() && !digits::is_sure(line);
    let has_totals = lines.iter().filter(|it| is_number(it.trim())).count() <= sizes.len() + 1;
    let is_bare = |line: &str| has_totals && is_number(line.trim());
    let whole = read_together(&mut lines, sizes, is_bare, options, monitor)?;
    let section = |&size: &u32| {
        let own = whole
            .boards
            .iter()
            .zip(&whole.lines)
            .filter(|(board, _)| board.size() == size);
        let (boards, lines) = own.map(|(board, &line)| (board.clone(), line)).unzip();
        Reading {
            boards,
            lines,
            base: whole.base,
            by: whole.by,
            ..Reading::default()
        }
    };
    let mut readings: Vec<Reading> = sizes.iter().map(section).collect();
    if let Some(place) = whole
        .boards
        .iter()
        .position(|board| !sizes.contains(&board.size()))
    {
        return Err(at(
            whole.lines[place],
            message!(SizeNotAsked, rows = whole.boards[place].size()),
        ));
    }

    let mut lines = prose_lines(lines.into_iter());
    let has = |line: &Record, role| {
        prose::has_letters(line.text) && prose::figures(line.text).iter().any(|it| it.0 == role)
    };
    let loose = Vec::from_iter(
        lines
            .iter()
            .filter(|it| has(it, Role::Loose))
            .map(|it| it.line),
    );
    let is_loose =
        |line| loose.len() <= sizes.len() && loose.contains(&line) && !whole.lines.contains(&line);
    let is_none = |line: &Record| has(line, Role::Denial) || prose::NOTHING.is_match(line.text);
    lines.retain(|it| is_bare(it.text) || is_loose(it.line) || has(it, Role::Total) || is_none(it));
    let totals = counts(&lines, sizes);
    let is_one_each = totals.len() == sizes.len();
    for (place, claim) in totals.into_iter().enumerate() {
        // Otherwise a total that fits no size, nor all together, is that of the boards above it.
        let fits = |count: usize| claim.total == count as i128;
        let is_stray =
            !readings.iter().any(|it| fits(it.boards.len())) && !fits(whole.boards.len());
        let above = readings
            .iter()
            .rposition(|it| it.lines.first().is_some_and(|&it| it < claim.line));
        if is_one_each {
            readings[place].claims.push(claim);
        } else if is_stray {
            readings[above.unwrap_or(0)].claims.push(claim);
        }
    }
    let last = readings.last_mut().expect("there are sizes");
    last.crash = whole.crash;
    if lines.is_empty() {
        last.unexplained = whole.unexplained;
    }
    Ok(readings)
}

/// If each run opens with the same words, such as a title or a prompt, each is read as a text of its own.
fn read_runs(
    lines: &[&str],
    sizes: &[u32],
    options: &ReadOptions,
    monitor: &Monitor,
) -> Option<Result<Vec<Reading>>> {
    let first = lines.iter().find(|it| !it.trim().is_empty())?;
    let starts = |end: usize| {
        Vec::from_iter((0..lines.len()).filter(|&it| lines[it].starts_with(&first[..end])))
    };
    let ends = (2..=first.len().min(20)).filter(|&end| first.is_char_boundary(end));
    let mut starts = ends.map(starts).find(|it| it.len() == sizes.len())?;
    starts[0] = 0;
    starts.push(lines.len());
    let read = |(run, &size): (&[usize], &u32)| {
        // Blank lines stand for the runs above, so that each line keeps its number.
        let text = "\n".repeat(run[0]) + &lines[run[0]..run[1]].join("\n");
        let options = ReadOptions {
            size: Some(size),
            encoding: "utf-8".parse().ok(),
            ..*options
        };
        read_until(text.as_bytes(), &options, monitor)
    };
    // What is no prompt may recur as often by chance. If a run then cannot be read, the cuts are to blame.
    let asks = |line: &&str| {
        prose::after_prompt(line) != *line || matches!(prose::figures(line)[..], [(Role::Typed, _)])
    };
    let is_sure = lines.iter().take(2).any(asks);
    Some(starts.windows(2).zip(sizes).map(read).collect())
        .filter(|it: &Result<_>| is_sure || it.is_ok())
}

/// The boards of every size. The smallest are read apart, since they are boards only to a reader that is told their
/// size, and their lines are cleared.
fn read_together(
    lines: &mut [&str],
    sizes: &[u32],
    is_bare: impl Fn(&str) -> bool,
    options: &ReadOptions,
    monitor: &Monitor,
) -> Result<Reading> {
    let options = ReadOptions {
        encoding: Some("utf-8".parse()?),
        ..*options
    };
    let read = |lines: &[&str], size, base| {
        read_until(
            lines.join("\n").as_bytes(),
            &ReadOptions {
                size,
                base,
                ..options
            },
            monitor,
        )
    };
    let start = 0..lines.len().min(TINY_LINES);
    let only = |lines: &[&str], size| {
        sizes
            .contains(&size)
            .then(|| read(lines, Some(size), options.base).ok())?
            .filter(|it| it.boards.len() == 1)
    };
    let one = start
        .clone()
        .rev()
        .find_map(|end| Some((only(&lines[..=end], 1)?.lines[0] - 1, 1)));
    let is_two =
        |&place: &usize| only(&lines[place..=place], 2).is_some() && one != Some((place, 1));
    let mut tiny: Vec<(usize, u32)> = one
        .into_iter()
        .chain(start.filter(is_two).map(|it| (it, 2)))
        .collect();
    let without = |tiny: &[(usize, u32)]| {
        let is_aside = |place, line| tiny.iter().any(|it| it.0 == place) || is_bare(line);
        let kept = lines
            .iter()
            .enumerate()
            .map(|(place, line)| if is_aside(place, line) { "" } else { line });
        read(&Vec::from_iter(kept), None, options.base).or_else(|error| {
            match error.message().kind() {
                forms::OnlyCount::KIND => Ok(Reading::of(Vec::new(), options.by)),
                _ => Err(error),
            }
        })
    };
    if !without(&tiny).is_ok_and(|it| it.notations.iter().all(|&it| it == Notation::List)) {
        tiny.retain(|it| it.1 == 1);
    }
    let mut whole = without(&tiny)?;
    for (place, size) in tiny {
        if let Ok(Reading { mut boards, .. }) = read(
            &lines[place..=place],
            Some(size),
            whole.base.or(options.base),
        ) {
            whole.lines.extend(boards.iter().map(|_| place + 1));
            whole.boards.append(&mut boards);
            lines[place] = "";
        }
    }
    Ok(whole)
}
