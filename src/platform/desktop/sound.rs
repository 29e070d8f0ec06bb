//! What the system's sound library needs.

/// Stops the library from printing its errors on this thread. ALSA prints several lines at each try of a missing device.
pub fn silence_sound_errors() {
    // If this fails, the errors are only printed as before.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
