//! Finds the part of a piece of music that repeats, from the game's data or from the tags of its Ogg Vorbis file.

use std::ops::Range;

use super::vorbis::Stream;

/// Editors round a loop's end, so it may lie this many seconds past that of the music.
const END_TOLERANCE: f64 = 0.01;
/// No loop may be shorter than this.
const MIN_SECONDS: f64 = 0.01;

/// The seconds of a piece that repeat once it has played up to their end. An infinite end is that of the piece.
pub type MusicLoop = Range<f64>;

const WHOLE: MusicLoop = 0.0..f64::INFINITY;

/// The loop of a file: the `given` one, or else that of its tags, or else all of it. The error says why a loop that was
/// asked for cannot be played. A file that is not Ogg Vorbis is left for the decoder to report.
pub fn find_loop(bytes: &[u8], given: Option<MusicLoop>) -> Result<MusicLoop, String> {
    match Stream::read(bytes) {
        Some(stream) => loop_of(&stream, given),
        None if given.is_some() => Err("its length cannot be read".to_owned()),
        None => Ok(WHOLE),
    }
}

fn loop_of(stream: &Stream, given: Option<MusicLoop>) -> Result<MusicLoop, String> {
    let asked_for = if given.is_some() { given } else { tagged_loop(stream)? };
    let Some(Range { start, end }) = asked_for else { return Ok(WHOLE) };
    let length = stream.samples as f64 / stream.rate;
    if end.is_finite() && end > length + END_TOLERANCE {
        return Err(format!("its loop ends at {end:.3} seconds, and the music already at {length:.3}"));
    }
    if start + MIN_SECONDS > end.min(length) {
        return Err(format!("its loop starts at {start:.3} seconds, and must start before {:.3}", end.min(length)));
    }
    Ok(start..if end < length { end } else { f64::INFINITY })
}

/// The loop as [`find_loop`] gives it. If that fails, it warns, and gives the whole piece.
pub fn loop_or_whole(name: &str, bytes: &[u8], given: Option<MusicLoop>) -> MusicLoop {
    find_loop(bytes, given).unwrap_or_else(|why| {
        crate::platform::print_warning(format!("all of the music `{name}` repeats, as {why}"));
        WHOLE
    })
}

fn tagged_loop(stream: &Stream) -> Result<Option<MusicLoop>, String> {
    let [start, length, end] = ["LOOPSTART", "LOOPLENGTH", "LOOPEND"].map(|name| seconds_in(stream, name));
    // Tools write 0 for a length or an end that has not been set.
    let [length, end] = [length?, end?].map(|seconds| seconds.filter(|&seconds| seconds > 0.0));
    let start = start?;
    if start.or(length).or(end).is_none() {
        return Ok(None);
    }
    let start = start.unwrap_or(0.0);
    Ok(Some(start..length.map(|length| start + length).or(end).unwrap_or(f64::INFINITY)))
}

/// The value of the tag with this name, in any letter case, and with or without a `_` or a `-` in it.
fn seconds_in(stream: &Stream, name: &str) -> Result<Option<f64>, String> {
    let mut tags = stream.tags.iter();
    let Some((key, value)) = tags.find(|(key, _)| key.trim().replace(['_', '-'], "").eq_ignore_ascii_case(name)) else {
        return Ok(None);
    };
    let seconds = match value.trim().parse::<u64>() {
        Ok(samples) => Some(samples as f64 / stream.rate),
        Err(_) => parse_time(value.trim()),
    };
    let why = || format!("its tag `{key}={value:.40}` is neither a number of samples nor a time such as 0:12.5");
    seconds.map(Some).ok_or_else(why)
}

/// Reads `S.S`, `M:S.S` or `H:M:S.S` as seconds.
fn parse_time(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || b".:".contains(&byte));
    if !is_plain || text.matches(':').count() > 2 {
        return None;
    }
    text.split(':').try_fold(0.0, |seconds, part| Some(seconds * 60.0 + part.parse::<f64>().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One second at 32,000 samples a second, with tags that are each `NAME=VALUE`.
    fn tagged(tags: &[&str]) -> Stream {
        let tags = tags.iter().map(|tag| tag.split_once('=').unwrap());
        Stream {
            rate: 32_000.0,
            samples: 32_000,
            tags: tags.map(|(name, value)| (name.into(), value.into())).collect(),
        }
    }

    /// The file is a second of silence, which `oggenc` has tagged with `LoopEnd=24000` and `LOOP_START=0:00.25`.
    #[test]
    fn a_files_tags_are_found_even_behind_an_id3_tag() {
        let file = include_bytes!("../../tests/music/tagged.ogg");
        assert_eq!(find_loop(file, None), Ok(0.25..0.75));
        let empty_id3_tag = b"ID3\x04\0\0\0\0\0\0";
        assert_eq!(find_loop(&[&empty_id3_tag[..], file].concat(), None), Ok(0.25..0.75));
        assert!(find_loop(file, Some(0.0..2.0)).unwrap_err().contains("the music already at 1.000"));
        assert_eq!(find_loop(&file[..file.len() / 2], None), Ok(WHOLE));
        assert!(find_loop(&file[..file.len() / 2], Some(0.0..0.1)).is_err());
    }

    #[test]
    fn tags_are_read_as_tools_and_people_write_them() {
        let cases: [(&[&str], MusicLoop); 9] = [
            (&["TITLE=Loop"], WHOLE),
            (&["LOOPSTART=8000"], 0.25..f64::INFINITY),
            (&["LOOPSTART=8000", "LOOPLENGTH=16000"], 0.25..0.75),
            (&["LoopEnd=24000", "loopstart= 8000 "], 0.25..0.75),
            (&["LOOP_START=0:00.25", "LOOP_END=00:00:00.75"], 0.25..0.75),
            (&["LOOP-START=0.25"], 0.25..f64::INFINITY),
            (&["LOOPSTART=8000", "LOOPLENGTH=0"], 0.25..f64::INFINITY),
            (&["LOOPSTART=8000", "LOOPLENGTH=16000", "LOOPEND=23999"], 0.25..0.75),
            (&["LOOPLENGTH=16000"], 0.0..0.5),
        ];
        for (tags, expected) in cases {
            assert_eq!(loop_of(&tagged(tags), None), Ok(expected), "{tags:?}");
        }
        assert_eq!(parse_time("1:02:03.5"), Some(3723.5));
    }

    #[test]
    fn the_games_own_loop_overrides_the_tags_and_an_end_may_be_rounded_up() {
        assert_eq!(loop_of(&tagged(&["LOOPSTART=oops"]), Some(0.5..0.6)), Ok(0.5..0.6));
        assert_eq!(loop_of(&tagged(&["LOOPEND=32001"]), None), Ok(WHOLE));
    }

    #[test]
    fn a_loop_that_cannot_be_played_is_refused_with_the_reason() {
        let cases: [(&[&str], &str); 5] = [
            (&["LOOPSTART=8,000"], "`LOOPSTART=8,000`"),
            (&["LOOPSTART=-1"], "neither"),
            (&["LOOPSTART=320000"], "starts at 10.000"),
            (&["LOOPSTART=16000", "LOOPEND=8000"], "before 0.250"),
            (&["LOOPSTART=0", "LOOPLENGTH=320000"], "ends at 10.000"),
        ];
        for (tags, cause) in cases {
            let why = loop_of(&tagged(tags), None).unwrap_err();
            assert!(why.contains(cause), "{why}");
        }
    }
}
