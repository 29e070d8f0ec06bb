//! Gives the fixture a strike, and an enemy with a window.

use super::folder::Folder;

const RULES: &str = "
[hitframe]
charge = 24
stays_charged = 40
tell = 48
grace = { easy = 3 }
damage = 4
hit_stop = 5
score = 100
medal = 'spark'
most_medals = 3
fiercer = 0.25

[parry]
score = 70

[multiplier]
hitframe = 2
parry = 1
lasts = 200
decay = 50

[steel]
drain = 30
ricochet = { bullet = 'dot', speed = 1, on = ['hard'] }

[scoring]";

const SPRITE: &str = "format = 1
image = 'sheet.png'
animations.still.frames = [{ source = [0, 0, 32, 32], ticks = 1, boxes = [{ kind = 'guard', rect = [-10, -10, 20, 20] }] }]

[overrides]
open = [{ kind = 'hurt', rect = [-10, 0, 20, 10] }, { kind = 'hurt', rect = [-4, -10, 8, 8], damage = 2, window = true }]
bare = [{ kind = 'hurt', rect = [-10, -10, 20, 20], damage = 2 }]
blow = [{ kind = 'attack', rect = [-10, 0, 20, 300], window = true }]
body = [{ kind = 'attack', rect = [-10, 0, 20, 300] }]";

/// Its window is open on the game's ticks 61 to 72, and again every 102 ticks.
pub const CLAM: &str = "
states.shut = { animation = 'still', next = [{ after = 60, to = 'open' }] }
states.open = { animation = 'still', boxes = 'open', next = [{ after = 12, to = 'bare' }] }
states.bare = { animation = 'still', boxes = 'bare', next = [{ after = 30, to = 'shut' }] }";
pub const FIRST_OPEN_TICK: u32 = 61;
pub const LAST_OPEN_TICK: u32 = 72;
pub const ABOVE: [i32; 2] = [240, 300];

impl Folder {
    /// The ship gets a blade, and a strike of 10 damage that crosses the field at once. Its stream is harmless.
    pub fn timed() -> Self {
        let strike = "strike = { from = 'nose', speed = 600, damage = [10, 20], shots = [{ bullet = 'dot' }, { bullet = 'dot' }] }";
        Self::fixture()
            .armed()
            .edited("game.toml", "[scoring]", RULES)
            .edited("ships/ship.toml", "speed = 4.5", &format!("speed = 4.5\n{strike}"))
            .edited("bullets/all.toml", "damage = 2", "damage = 0")
            .with("sprites/clam.toml", SPRITE)
            .with_clam("clam", &format!("hp = 1000\n{CLAM}"))
            .staging(&[("clam", ABOVE)])
    }

    pub fn with_clam(self, name: &str, rest: &str) -> Self {
        self.with(format!("enemies/{name}.toml"), format!("format = 1\nsprite = 'clam'\n{rest}"))
    }
}
