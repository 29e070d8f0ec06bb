//! What the tests share. It holds no test.

pub mod damage;
#[cfg(feature = "editor")]
pub mod diff;
pub mod folder;
pub mod play;
#[cfg(feature = "play")]
pub mod program;
#[cfg(feature = "editor")]
pub mod session;
pub mod shipped;
pub mod timing;
pub mod walls;
#[cfg(all(feature = "play", target_os = "linux"))]
pub mod window;
