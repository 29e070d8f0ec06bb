//! Gives the fixture terrain, a blade, or shots of another kind.

use super::folder::Folder;

/// The text of a terrain 1,280 long. Each patch is a symbol and its `[x, y, width, height]` on the field at the start.
pub fn terrain(patches: &[(char, [i32; 4])]) -> String {
    let symbol = |x: i32, y: i32| {
        let covers = |[left, top, width, height]: [i32; 4]| {
            (left..left + width).contains(&x) && (top..top + height).contains(&y)
        };
        patches.iter().rfind(|patch| covers(patch.1)).map_or('.', |patch| patch.0)
    };
    let cells: Vec<String> = (-80..80).map(|row| (0..60).map(|column| symbol(column * 8, row * 8)).collect()).collect();
    let header = "format = 1\nimage = '../sprites/sheet.png'\ntile = 32\nbrick = [16, 8]\nbricks.a = { hp = 5, score = 70, sources = [[0, 0, 4, 4]] }";
    format!(
        "{header}\n[map]\ntiles = '''\n{}'''\ncells = '''\n{}\n'''\n",
        format!("{}\n", ". ".repeat(15)).repeat(40),
        cells.join("\n")
    )
}

impl Folder {
    /// The ship, at (240, 560), gets a hull of 20 x 20, and a blade that reaches 60 ahead for ten ticks.
    pub fn armed(self) -> Self {
        let blade = "blade = { sprite = 'small', animation = 'swing', damage = 7, cooldown = 45, knock = { distance = 80, ticks = 8 } }";
        let swing = "swing = { play = 'once', frames = [{ source = [0, 0, 4, 4], ticks = 10, boxes = [{ kind = 'attack', rect = [-30, -60, 60, 60] }] }] }";
        self.edited("sprites/ship.toml", "boxes = [\n", "boxes = [\n{ kind = 'solid', rect = [-10, -10, 20, 20] },\n")
            .edited("sprites/small.toml", "[animations]", &format!("[animations]\n{swing}"))
            .edited("ships/ship.toml", "speed = 4.5", &format!("speed = 4.5\n{blade}"))
    }

    /// Call it after `staging`. A last wave, far off, keeps the stage going.
    pub fn among(self, patches: &[(char, [i32; 4])], scroll: f32) -> Self {
        self.armed()
            .with("terrain/map.toml", terrain(patches))
            .edited("stages/stage.toml", "scroll = 0", &format!("scroll = {scroll}\nterrain = 'map'"))
            .edited("stages/stage.toml", "waves = [", "waves = [{ at = 30, enemy = 'shell', from = [0, -99] },")
    }

    pub fn shooting(self, keys: &str, barrel: &str) -> Self {
        self.edited("bullets/all.toml", "damage = 2", &format!("damage = 2, {keys}")).edited(
            "ships/ship.toml",
            "speed = 50, every = 4",
            &format!("{barrel}, every = 1000"),
        )
    }
}
