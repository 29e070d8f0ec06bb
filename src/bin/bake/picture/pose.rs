//! Evaluates `pose:` attributes, which give one value for each frame, or key frames whose numbers are tweened.

use anyhow::{Result, ensure};

/// The value on `frame` of keys such as `a; b; c` or `0: rotate(0); 8: rotate(90)`.
///
/// A key with no frame number follows the key before it. The first and last keys hold.
pub fn value_at(keys: &str, frame: u32) -> Result<String> {
    let mut before: Option<(u32, &str)> = None;
    for key in keys.split(';').map(str::trim).filter(|key| !key.is_empty()) {
        let numbered = key.split_once(':').and_then(|(at, value)| Some((at.trim().parse().ok()?, value.trim())));
        let (at, value) = numbered.unwrap_or((before.map_or(0, |(at, _)| at.saturating_add(1)), key));
        ensure!(before.is_none_or(|(earlier, _)| earlier < at), "the keys `{keys}` are out of order");
        if at > frame {
            let (from, start) = before.unwrap_or((frame, value));
            return Ok(tween(start, value, (frame - from) as f32 / (at - from) as f32));
        }
        before = Some((at, value));
    }
    Ok(before.map_or("", |(_, value)| value).to_owned())
}

/// Blends the numbers of two values that are otherwise alike. Colours and other values hold.
fn tween(start: &str, end: &str, progress: f32) -> String {
    let (from, to) = (tokens(start), tokens(end));
    let is_number = |token: &str| token.parse::<f32>().is_ok();
    let are_alike = |(from, to): (&&str, &&str)| from.trim() == to.trim() || (is_number(from) && is_number(to));
    if start.contains('#') || from.len() != to.len() || !from.iter().zip(&to).all(are_alike) {
        return start.to_owned();
    }
    let blend = |(from, to): (&&str, &&str)| match (from.parse::<f32>(), to.parse::<f32>()) {
        (Ok(from), Ok(to)) if progress > 0.0 => (from + (to - from) * progress).to_string(),
        _ => (*from).to_owned(),
    };
    from.iter().zip(&to).map(blend).collect()
}

/// Splits text into runs that are numbers and runs that are not.
fn tokens(text: &str) -> Vec<&str> {
    let numeric = |byte: u8| byte.is_ascii_digit() || matches!(byte, b'.' | b'-');
    let runs = text.as_bytes().chunk_by(|&a, &b| numeric(a) == numeric(b) && b != b'-');
    runs.filter_map(|run| str::from_utf8(run).ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::value_at;

    #[test]
    fn keys_step_tween_and_hold() {
        let at = |keys, frame| value_at(keys, frame).unwrap();
        assert_eq!(at("a; b; c", 1), "b");
        assert_eq!(at("a; b; c", 9), "c");
        assert_eq!(at("0: translate(0 -8); 4: translate(8 8)", 1), "translate(2 -4)");
        assert_eq!(at("2: 10; 20", 0), "10");
        assert_eq!(at("0: #100000; 2: #300000", 1), "#100000");
        assert_eq!(at("0: rotate(0); 2: scale(8)", 1), "rotate(0)");
        assert!(value_at("3: a; 2: b", 5).is_err());
    }
}
