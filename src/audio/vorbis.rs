//! Reads the length and the tags of an Ogg Vorbis file, without the decoder, which the browser's build lacks.

use std::io::Cursor;

use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::default::formats::OggReader;

pub struct Stream {
    /// The samples of one channel in a second.
    pub rate: f64,
    pub samples: u64,
    /// Each tag's name and value.
    pub tags: Vec<(String, String)>,
}

impl Stream {
    /// Gives `None` if the file is not a whole Ogg stream of sound.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let mut reader = OggReader::try_new(source, Default::default()).ok()?;
        let track = reader.default_track(TrackType::Audio)?;
        let rate = track.codec_params.as_ref()?.audio()?.sample_rate?.into();
        let samples = track.num_frames?;
        let metadata = FormatReader::metadata(&mut reader);
        let tags = metadata.current().into_iter().flat_map(|revision| &revision.media.tags);
        Some(Self { rate, samples, tags: tags.map(|tag| (tag.raw.key.clone(), tag.raw.value.to_string())).collect() })
    }
}
