//! Sources whose numbers make no sound, and the files that sounds are saved in.

use std::fs;

use super::*;

const SCORE: &str = "format = 1
tempo = 600
room = 0.1
echo = 0.1
order = ['only']
instruments.beep.layers = [{ wave = 'saw' }]
tracks.lead = { instrument = 'beep', pan = 0 }
sections.only = { bars = 2, lead = 'A4:16' }";

fn render(score: &str) -> Result<[Vec<f32>; 2]> {
    let samples = toml::from_str::<Score>(score)?.render()?;
    master::at_loudness(&master::halved(&samples, Ends::Joined)?, MUSIC_LOUDNESS)
}

#[test]
fn a_score_whose_numbers_make_no_sound_says_which() {
    assert!(render(SCORE).is_ok());
    for (from, to, cause) in [
        ("tempo = 600", "tempo = 0", "at most 10 minutes"),
        ("room = 0.1", "room = 1e12", "`room`"),
        ("room = 0.1", "room = -1", "`room`"),
        ("echo = 0.1", "echo = 1e12", "`echo`"),
        ("pan = 0", "pan = 2", "`pan` of `lead`"),
        ("wave = 'saw'", "delay = 1e12", "would sound until"),
        ("wave = 'saw'", "gain = nan", "not finite"),
        ("A4:16", "r:16", "silent"),
    ] {
        let message = format!("{:#}", render(&SCORE.replace(from, to)).unwrap_err());
        assert!(message.contains(cause), "{to}: {message}");
    }
}

#[test]
fn a_dot_in_a_sounds_name_does_not_make_it_replace_another() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("source/sounds.toml");
    fs::create_dir(folder.path().join("source")).unwrap();
    let effect = "{ step = 0.01, peak = -6, layers = [{}] }";
    fs::write(&source, format!("format = 1\nsounds.hit = {effect}\nsounds.'hit.big' = {effect}")).unwrap();
    bake_effects(&source).unwrap();
    assert!(["hit.ogg", "hit.big.ogg"].iter().all(|name| folder.path().join("sounds").join(name).is_file()));
}
