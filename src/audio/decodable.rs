//! Tries a sound file with the decoder that plays it, and with no device.

use std::io::Cursor;

use kira::sound::static_sound::StaticSoundData;

/// Fails with the reason why the bytes of a file cannot be played.
pub fn check_decodable(bytes: Vec<u8>) -> Result<(), String> {
    match StaticSoundData::from_cursor(Cursor::new(bytes)) {
        Ok(sound) if sound.frames.is_empty() => Err("it has no sound in it".to_owned()),
        Ok(_) => Ok(()),
        Err(error) => Err(error.to_string()),
    }
}
