//! Reads a line of music. Times are counted in steps.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::voice::Note;

/// The loudness of a note with no mark, where an accented note has 1.
const PLAIN: f32 = 0.75;
const SOFT: f32 = 0.4;
/// The pitch of a drum's hits, which is middle C.
const DRUM: f32 = 60.0;

#[derive(Debug, Default)]
pub struct Line {
    pub notes: Vec<Note>,
    pub length: f32,
}

impl Line {
    pub fn append(&mut self, other: &Self, semitones: f32) {
        self.notes.extend(other.notes.iter().map(|note| Note {
            start: note.start + self.length,
            pitch: note.pitch + semitones,
            glides_from: note.glides_from.map(|pitch| pitch + semitones),
            ..*note
        }));
        self.length += other.length;
    }
}

/// Reads a line. If `bar` gives the steps in a bar, every `|` must fall on a multiple of it.
pub fn parse(text: &str, phrases: &BTreeMap<String, String>, bar: Option<f32>) -> Result<Line> {
    let mut line = Line::default();
    let mut length = 1.0;
    for word in text.split_whitespace() {
        if word == "|" {
            let bars = bar.map_or(0.0, |bar| line.length / bar);
            ensure!((bars - bars.round()).abs() < 1e-3, "a `|` comes after {bars} bars");
            continue;
        }
        let (body, times) = word.split_once('*').unwrap_or((word, "1"));
        let (part, semitones) = read_word(body, phrases, &mut length, &line).with_context(|| format!("in `{word}`"))?;
        for _ in 0..times.parse::<u8>().with_context(|| format!("in `{word}`"))? {
            line.append(&part, semitones);
        }
    }
    Ok(line)
}

/// Gives the notes that one word plays, and the semitones by which they are transposed.
fn read_word(word: &str, phrases: &BTreeMap<String, String>, length: &mut f32, before: &Line) -> Result<(Line, f32)> {
    if let Some(call) = word.strip_prefix('@') {
        let (name, semitones) = call.split_once('^').unwrap_or((call, "0"));
        // The phrase is taken out of the table, so that it cannot call itself.
        let mut others = phrases.clone();
        let text = others.remove(name).context("there is no such phrase")?;
        return Ok((parse(&text, &others, None)?, semitones.parse()?));
    }
    if word.chars().all(|symbol| "Xxo.".contains(symbol)) {
        let hits = word.chars().enumerate().filter(|&(_, symbol)| symbol != '.').map(|(step, symbol)| Note {
            start: step as f32,
            length: 1.0,
            pitch: DRUM,
            glides_from: None,
            loudness: match symbol {
                'X' => 1.0,
                'x' => PLAIN,
                _ => SOFT,
            },
        });
        return Ok((Line { notes: hits.collect(), length: word.len() as f32 }, 0.0));
    }
    let loudness = if word.ends_with('!') {
        1.0
    } else if word.ends_with('?') {
        SOFT
    } else {
        PLAIN
    };
    let glides_from = if word.starts_with('~') { before.notes.last().map(|note| note.pitch) } else { None };
    let word = word.trim_start_matches('~').trim_end_matches(['!', '?']);
    let (chord, steps) = word.split_once(':').map_or((word, None), |(chord, steps)| (chord, Some(steps)));
    if let Some(steps) = steps {
        let (count, share) = steps.split_once('/').unwrap_or((steps, "1"));
        *length = count.parse::<f32>()? / share.parse::<f32>()?;
        ensure!(*length > 0.0 && *length <= 1024.0, "a length is above 0 and at most 1,024");
    }
    let note = |name| Ok(Note { start: 0.0, length: *length, pitch: pitch(name)?, glides_from, loudness });
    let notes = chord.split('+').filter(|&name| name != "r").map(note).collect::<Result<_>>()?;
    Ok((Line { notes, length: *length }, 0.0))
}

fn pitch(name: &str) -> Result<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => bail!("`{name}` is no note"),
    };
    ensure!(octave.is_ascii_digit(), "`{name}` is no note");
    // Each letter's place in this text is its number of semitones above C.
    let semitone = b"C D EF G A B".iter().position(|&known| known == letter);
    let semitone = semitone.with_context(|| format!("`{name}` is no note"))? as i32;
    Ok((semitone + accidental + 12 * (i32::from(octave - b'0') + 1)) as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_hold_and_phrases_transpose_and_repeat() {
        let phrases = BTreeMap::from([("up".to_owned(), "A4:2 r C#5+Eb5".to_owned())]);
        let line = parse("@up^-12*2 x.o. |", &phrases, Some(16.0)).unwrap();
        let played: Vec<_> = line.notes.iter().map(|note| (note.start, note.pitch)).collect();
        let phrase = [(0.0, 57.0), (4.0, 61.0), (4.0, 63.0), (6.0, 57.0), (10.0, 61.0), (10.0, 63.0)];
        assert_eq!(played, [&phrase[..], &[(12.0, 60.0), (14.0, 60.0)]].concat());
        assert!(parse("A4:3 |", &phrases, Some(16.0)).unwrap_err().to_string().contains("after 0.1875 bars"));
    }
}
