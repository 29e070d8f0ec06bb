//! Finds the part of a piece of music that repeats, from the game's data or from the tags of its Ogg Vorbis file.

use std::ops::Range;

use super::vorbis::Stream;

/// Editors round a loop's end, so it may lie this many seconds past that of the music.
const END_TOLERANCE: f64 = 0.01;
const MIN_SECONDS: f64 = 0.01;

/// The seconds of a piece that repeat once it has played up to their end. An infinite end is that of the piece.
pub type MusicLoop = Range<f64>;

const WHOLE: MusicLoop = 0.0..f64::INFINITY;

/// The loop of a file: the `given` one, or else that of its tags, or else all of it. The error says why a loop that was
/// asked for cannot be played. A file that is not Ogg Vorbis is left for the decoder to report.
pub fn find_loop(bytes: &[u8], given: Option<MusicLoop>) -> Result<MusicLoop, String> {
    let Some(stream) = Stream::read(bytes) else { return Ok(WHOLE) };
    let Some(Range { start, end }) = given.map_or_else(|| tagged_loop(&stream), |given| Ok(Some(given)))? else {
        return Ok(WHOLE);
    };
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
    let mut tags = stream.comments.iter().filter_map(|comment| comment.split_once('='));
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

    /// The headers of one second at 32,000 samples a second, with these comments.
    fn tagged(comments: &[&str]) -> Vec<u8> {
        let mut header = b"\x03vorbis\0\0\0\0".to_vec();
        header.extend((comments.len() as u32).to_le_bytes());
        for comment in comments {
            header.extend((comment.len() as u32).to_le_bytes());
            header.extend(comment.bytes());
        }
        let identification = [&b"\x01vorbis\0\0\0\0\x02"[..], &32_000_u32.to_le_bytes()].concat();
        let segments = identification.chunks(255).chain(header.chunks(255));
        let page = |segment: &[u8]| {
            [&b"OggS\0\0"[..], &32_000_u64.to_le_bytes(), &[0; 12], &[1, segment.len() as u8], segment].concat()
        };
        segments.flat_map(page).collect()
    }

    #[test]
    fn tags_are_read_as_tools_and_people_write_them() {
        let cover = format!("METADATA_BLOCK_PICTURE={}", "A".repeat(200_000));
        let cases: [(&[&str], MusicLoop); 9] = [
            (&["TITLE=Loop"], WHOLE),
            (&["LOOPSTART=8000"], 0.25..f64::INFINITY),
            (&[&cover, "LOOPSTART=8000", "LOOPLENGTH=16000"], 0.25..0.75),
            (&["LoopEnd=24000", "loopstart= 8000 "], 0.25..0.75),
            (&["LOOP_START=0:00.25", "LOOP_END=00:00:00.75"], 0.25..0.75),
            (&["LOOP-START=0.25"], 0.25..f64::INFINITY),
            (&["LOOPSTART=8000", "LOOPLENGTH=0"], 0.25..f64::INFINITY),
            (&["LOOPSTART=8000", "LOOPLENGTH=16000", "LOOPEND=23999"], 0.25..0.75),
            (&["LOOPLENGTH=16000"], 0.0..0.5),
        ];
        for (comments, expected) in cases {
            assert_eq!(find_loop(&tagged(comments), None), Ok(expected), "{:?}", comments.last());
        }
        assert_eq!(parse_time("1:02:03.5"), Some(3723.5));
    }

    #[test]
    fn the_games_own_loop_overrides_the_tags_and_an_end_may_be_rounded_up() {
        assert_eq!(find_loop(&tagged(&["LOOPSTART=oops"]), Some(0.5..0.6)), Ok(0.5..0.6));
        assert_eq!(find_loop(&tagged(&["LOOPEND=32001"]), None), Ok(WHOLE));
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
        for (comments, cause) in cases {
            let why = find_loop(&tagged(comments), None).unwrap_err();
            assert!(why.contains(cause), "{why}");
        }
    }
}
