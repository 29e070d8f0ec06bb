//! Reads the length and the tags of an Ogg Vorbis file, without the decoder, which the browser's build lacks.

/// The bytes of an Ogg page up to its table of segment lengths, of which the last is that table's length.
const PAGE_HEADER: usize = 27;

pub struct Stream {
    /// The samples of one channel in a second.
    pub rate: f64,
    pub samples: u64,
    /// Each comment is `NAME=VALUE`.
    pub comments: Vec<String>,
}

impl Stream {
    /// Gives `None` if the file does not start as Ogg Vorbis does.
    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        // The first two packets are the identification header and the comment header.
        let mut headers = [Vec::new(), Vec::new()];
        let mut packet = 0;
        let mut samples = 0;
        while let Some(page) = Page::take(&mut bytes) {
            let mut body = page.body;
            for &length in page.segment_lengths {
                let Some(header) = headers.get_mut(packet) else { break };
                header.extend(body.split_off(..usize::from(length))?);
                // A packet ends with its first segment that is not full.
                packet += usize::from(length < u8::MAX);
            }
            // A page on which no packet ends has the position -1.
            samples = u64::try_from(page.position).unwrap_or(samples);
        }
        // A version of 4 bytes and the number of channels come before the rate.
        let rate = take_number(&mut headers[0].strip_prefix(b"\x01vorbis")?.get(5..)?)?;
        let rest = &mut headers[1].strip_prefix(b"\x03vorbis")?;
        let _vendor = take_text(rest)?;
        let comments = (0..take_number(rest)?).map_while(|_| take_text(rest)).collect();
        Some(Self { rate: rate.max(1).into(), samples, comments })
    }
}

struct Page<'a> {
    /// The samples that have been decoded by its end.
    position: i64,
    segment_lengths: &'a [u8],
    body: &'a [u8],
}

impl<'a> Page<'a> {
    fn take(bytes: &mut &'a [u8]) -> Option<Self> {
        let header = bytes.split_off(..PAGE_HEADER).filter(|header| header.starts_with(b"OggS"))?;
        let segment_lengths = bytes.split_off(..usize::from(header[PAGE_HEADER - 1]))?;
        let body = bytes.split_off(..segment_lengths.iter().copied().map(usize::from).sum::<usize>())?;
        Some(Self { position: i64::from_le_bytes(header[6..14].try_into().ok()?), segment_lengths, body })
    }
}

fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?))
}

/// A text comes after its length in bytes.
fn take_text(bytes: &mut &[u8]) -> Option<String> {
    let length = take_number(bytes)? as usize;
    Some(String::from_utf8_lossy(bytes.split_off(..length)?).into_owned())
}
