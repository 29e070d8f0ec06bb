// A knight swings at a dummy, with their boxes drawn.

import Phaser from "phaser";

import { HitframeSprite, loadSprite, strokeBoxes } from "../hitframe.js";

const COLORS = { hurt: 0x58b0ff, attack: 0xff5050, guard: 0xc8d4e4, solid: 0x8878c8, grab: 0xc060ff };

class Duel extends Phaser.Scene {
  preload() {
    loadSprite(this, "knight", "../../example/knight.hitframe.json");
    loadSprite(this, "dummy", "../../example/dummy.hitframe.json");
  }

  create() {
    this.cameras.main.setZoom(3).centerOn(26, -40);
    this.add.rectangle(26, 20, 240, 40, 0x2b3048);
    const style = { fontFamily: "monospace", fontSize: 7, resolution: 3 };
    this.add.text(26, 12, "arrows: walk   space: swing   down: shield", style).setOrigin(0.5);
    const caption = this.add.text(26, -92, "", style).setOrigin(0.5).setName("caption");
    const dummy = new HitframeSprite(this, 52, 0, "dummy", "sway").setName("dummy");
    const knight = new HitframeSprite(this, 0, 0, "knight", "idle").setName("knight");
    const outlines = this.add.graphics();
    const keys = this.input.keyboard?.createCursorKeys();

    keys?.space.on("down", () => {
      caption.setText("");
      knight.play("swing");
    });
    knight.on("tick", () => {
      const way = Number(keys?.right.isDown) - Number(keys?.left.isDown);
      if (way) knight.setFlipX(way < 0).setX(knight.x + way);
      knight.setOverride(keys?.down.isDown ? "shielded" : undefined);
      if (knight.finished) knight.play("idle");

      const [hit] = knight.hits("attack", dummy, "hurt");
      if (hit) caption.setText(`${hit.theirs.hitbox.name} hit, knockback ${hit.own.hitbox.data?.knockback}`);
      dummy.setTint(hit ? 0xff8070 : 0xffffff);
    });
    this.events.on("postupdate", () => {
      outlines.clear();
      for (const [kind, color] of Object.entries(COLORS)) {
        strokeBoxes(outlines.lineStyle(0.7, color), [...knight.boxes(kind), ...dummy.boxes(kind)]);
      }
    });
  }
}

export const game = new Phaser.Game({
  width: 640,
  height: 400,
  backgroundColor: "#39405a",
  pixelArt: true,
  audio: { noAudio: true },
  scene: Duel,
});
