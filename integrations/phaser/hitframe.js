// Plays Hitframe's exports in Phaser, with the boxes of each frame.

import Phaser from "phaser";

/**
 * @typedef {number | string | boolean | Datum[]} Datum
 * @typedef {Record<string, Datum>} Data
 * @typedef {{ x: number, y: number }} Point
 * @typedef {[x: number, y: number, width: number, height: number]} Rect
 */

/**
 * A box as the export has it, in pixels of the sheet from the pivot.
 * @typedef {object} Hitbox
 * @property {string} kind
 * @property {Rect} rect
 * @property {number} [angle]
 * @property {number} [round]
 * @property {string} [name]
 * @property {number} damage
 * @property {boolean} [window]
 * @property {Data} [data]
 */

/**
 * @typedef {object} Frame
 * @property {Rect} source
 * @property {[number, number]} pivot
 * @property {number} ticks
 * @property {Record<string, [number, number]>} points
 * @property {Hitbox[]} boxes
 * @property {Hitbox[]} [own_boxes]
 * @property {Data} [data]
 */

/** @typedef {{ play: "loop" | "once" | "ping-pong", frames: Frame[], data?: Data }} Animation */

/**
 * All that a file `NAME.hitframe.json` holds.
 * @typedef {object} Export
 * @property {number} format
 * @property {string} image
 * @property {number} scale
 * @property {boolean} [boxes_turn]
 * @property {Hitbox[]} boxes
 * @property {Record<string, Hitbox[]>} overrides
 * @property {Record<string, Animation>} animations
 * @property {Data} [data]
 */

/**
 * A rectangle in the world with its centre at `x` and `y`, turned by `rotation` radians, with corners of `radius`.
 * @typedef {Point & { width: number, height: number, rotation: number, radius: number }} Shape
 * @typedef {Shape & { hitbox: Hitbox }} PlacedBox
 * @typedef {Point & { scaleX: number, scaleY: number, rotation: number }} Placement
 */

const TICKS_PER_SECOND = 60;

/**
 * Queues an export and its sheet, both under `key`. Call it in a scene's `preload`.
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @param {string} url
 */
export function loadSprite(scene, key, url) {
  const file = new Phaser.Loader.FileTypes.JSONFile(scene.load, key, url);
  scene.load.once(`filecomplete-json-${file.key}`, () => {
    const { image } = /** @type {Export} */ (file.data);
    if (typeof image !== "string") return;
    const path = image.split("/").map(encodeURIComponent).join("/");
    scene.load.image(key, new URL(path, new URL(file.src, document.baseURI)).href);
  });
  scene.load.addFile(file);
}

/** A picture that plays an export's animations. It emits `tick` for every tick, also when the game draws less often. */
export class HitframeSprite extends Phaser.GameObjects.Image {
  /** How fast it plays. At 0 it moves only when you call `seek`. */
  timeScale = 1;
  #age = 0;
  #nextAge = 0;
  #partOfTick = 0;
  /** @type {Hitbox[] | undefined} */
  #override;

  /**
   * Adds the sprite to a scene at the export's scale, with its pivot at `x` and `y`.
   * @param {Phaser.Scene} scene
   * @param {number} x
   * @param {number} y
   * @param {string} key
   * @param {string} animation
   */
  constructor(scene, x, y, key, animation) {
    super(scene, x, y, key);
    /** @type {Export} */
    this.file = scene.cache.json.get(key);
    if (this.file?.format !== 1) throw new Error(`"${key}" is not a loaded Hitframe export of format 1`);
    this.animationName = animation;
    this.setScale(this.file.scale).play(animation);
    scene.add.existing(this);
  }

  /** The ticks since the animation started. */
  get age() {
    return this.#age;
  }

  get animation() {
    return named("animation", this.file.animations, this.animationName);
  }

  /** The export's frame that shows now. */
  get currentFrame() {
    return frameAt(this.animation, this.#age);
  }

  /** Whether an animation that plays once has had all its ticks. */
  get finished() {
    return this.animation.play === "once" && this.#age >= ticksOf(this.animation.frames);
  }

  /**
   * Starts an animation from its first frame.
   * @param {string} name
   */
  play(name) {
    named("animation", this.file.animations, name);
    this.animationName = name;
    return this.seek(0);
  }

  /**
   * Shows the animation as it is at an age in ticks. The next `tick` is for that age, so that none is left out.
   * @param {number} age
   */
  seek(age) {
    this.#age = age;
    this.#nextAge = age;
    const { source, pivot } = this.currentFrame;
    const name = `${source} ${pivot}`;
    if (!this.texture.has(name)) {
      // Phaser flips a frame about its pivot only if that is a custom one.
      const custom = { customPivot: true, pivotX: pivot[0] / source[2], pivotY: pivot[1] / source[3] };
      Object.assign(this.texture.add(name, 0, ...source) ?? {}, custom);
    }
    return this.setFrame(name);
  }

  /**
   * Uses one of the export's `overrides` in place of its top-level `boxes`, or with no name goes back to those.
   * @param {string} [name]
   */
  setOverride(name) {
    this.#override = name === undefined ? undefined : named("override", this.file.overrides, name);
    return this;
  }

  /**
   * The boxes in force, in the world: all of them, or those of one kind.
   * @param {string} [kind]
   * @returns {PlacedBox[]}
   */
  boxes(kind) {
    const frame = this.currentFrame;
    const character = this.#override ?? this.file.boxes;
    // Where an export has top-level boxes, each frame's `boxes` repeat them.
    const own = this.file.boxes.length > 0 ? (frame.own_boxes ?? []) : frame.boxes;
    const inForce = character.length > 0 ? character : own;
    const picture = this.#placement();
    const upright = { ...picture, rotation: 0 };
    return inForce
      .filter((hitbox) => kind === undefined || hitbox.kind === kind)
      .map((hitbox) => placeBox(hitbox, this.file.boxes_turn && hitbox.kind !== "solid" ? picture : upright));
  }

  /**
   * Each pair of an own box of `kind` and a box of `otherKind` in `other` that share area.
   * @param {string} kind
   * @param {HitframeSprite} other
   * @param {string} otherKind
   */
  hits(kind, other, otherKind) {
    const targets = other.boxes(otherKind);
    const pairs = this.boxes(kind).flatMap((own) => targets.map((theirs) => ({ own, theirs })));
    return pairs.filter(({ own, theirs }) => overlaps(own, theirs));
  }

  /**
   * Where a point of the frame lies in the world, if the frame has it.
   * @param {string} name
   */
  point(name) {
    const point = this.currentFrame.points[name];
    return point && placePoint(this.#placement(), ...point);
  }

  /**
   * Phaser calls this in each of its frames.
   * @param {number} _time
   * @param {number} delta
   */
  preUpdate(_time, delta) {
    this.#partOfTick += (delta * this.timeScale * TICKS_PER_SECOND) / 1000;
    // The margin keeps rounding from losing a tick. A listener may destroy the sprite, which makes it inactive.
    while (this.#partOfTick > 1 - 1e-6 && this.active) {
      this.#partOfTick -= 1;
      this.seek(this.#nextAge);
      this.#nextAge += 1;
      this.emit("tick", this);
    }
  }

  /** @returns {Placement} */
  #placement() {
    const { x, y, rotation, scaleX, scaleY, flipX, flipY } = this;
    let inner = { x, y, rotation, scaleX: flipX ? -scaleX : scaleX, scaleY: flipY ? -scaleY : scaleY };
    for (let outer = this.parentContainer; outer; outer = outer.parentContainer) {
      inner = {
        ...placePoint(outer, inner.x, inner.y),
        rotation: placeTurn(outer, inner.rotation),
        scaleX: inner.scaleX * outer.scaleX,
        scaleY: inner.scaleY * outer.scaleY,
      };
    }
    return inner;
  }
}

/**
 * Whether two shapes share area. Shapes that only touch do not.
 *
 * Each is a sharp rectangle, its core, grown by its radius. Cores that do not cross are nearest at a corner of one.
 * @param {Shape} a
 * @param {Shape} b
 */
export function overlaps(a, b) {
  const [first, second] = [seenFrom(a, b), seenFrom(b, a)];
  return (!first.isApart && !second.isApart) || Math.min(first.distance, second.distance) < a.radius + b.radius;
}

/**
 * Outlines boxes in the graphics' present line style.
 * @param {Phaser.GameObjects.Graphics} graphics
 * @param {Shape[]} shapes
 */
export function strokeBoxes(graphics, shapes) {
  for (const { x, y, width, height, rotation, radius } of shapes) {
    graphics.save().translateCanvas(x, y).rotateCanvas(rotation);
    graphics.strokeRoundedRect(-width / 2, -height / 2, width, height, radius).restore();
  }
}

/**
 * Whether a side of `own`'s core parts it from `other`'s, and its distance from the nearest corner of that.
 * @param {Shape} own
 * @param {Shape} other
 */
function seenFrom(own, other) {
  const [right, bottom] = [own.width / 2 - own.radius, own.height / 2 - own.radius];
  const center = turn(other.x - own.x, other.y - own.y, -own.rotation);
  const placement = { ...center, rotation: other.rotation - own.rotation, scaleX: 1, scaleY: 1 };
  const [x, y] = [other.width / 2 - other.radius, other.height / 2 - other.radius];
  const corners = [-x, x].flatMap((x) => [-y, y].map((y) => placePoint(placement, x, y)));
  return {
    isApart:
      corners.every(({ x }) => x >= right) ||
      corners.every(({ x }) => x <= -right) ||
      corners.every(({ y }) => y >= bottom) ||
      corners.every(({ y }) => y <= -bottom),
    distance: Math.min(
      ...corners.map(({ x, y }) => Math.hypot(Math.max(Math.abs(x) - right, 0), Math.max(Math.abs(y) - bottom, 0))),
    ),
  };
}

/**
 * If the axes have different scales, a turned box is not sheared, and its radius takes the smaller scale.
 * @param {Hitbox} hitbox
 * @param {Placement} placement
 * @returns {PlacedBox}
 */
function placeBox(hitbox, placement) {
  let [left, top, width, height] = hitbox.rect;
  const center = placePoint(placement, left + width / 2, top + height / 2);
  const radius = Math.min(hitbox.round ?? 0, width / 2, height / 2);
  // As in the library, a circle or a box turned by quarters is upright before it is scaled.
  let angle = radius * 2 === Math.max(width, height) ? 0 : (hitbox.angle ?? 0);
  if (Math.abs(angle % 180) === 90) [width, height, angle] = [height, width, 0];
  const [scaleX, scaleY] = [Math.abs(placement.scaleX), Math.abs(placement.scaleY)];
  return {
    hitbox,
    ...center,
    width: width * scaleX,
    height: height * scaleY,
    rotation: placeTurn(placement, Phaser.Math.DegToRad(angle)),
    radius: radius * Math.min(scaleX, scaleY),
  };
}

/**
 * @param {Placement} placement
 * @param {number} x
 * @param {number} y
 * @returns {Point}
 */
function placePoint(placement, x, y) {
  const turned = turn(x * placement.scaleX, y * placement.scaleY, placement.rotation);
  return { x: placement.x + turned.x, y: placement.y + turned.y };
}

/**
 * A mirror reverses the turn of what it holds.
 * @param {Placement} placement
 * @param {number} radians
 */
function placeTurn(placement, radians) {
  return placement.rotation + radians * Math.sign(placement.scaleX * placement.scaleY);
}

/**
 * Quarter turns are exact, so that boxes which share an edge still do not overlap.
 * @param {number} x
 * @param {number} y
 * @param {number} radians
 */
function turn(x, y, radians) {
  const snap = (/** @type {number} */ value) => (Math.abs(value) < 1e-12 ? 0 : value);
  const [cos, sin] = [snap(Math.cos(radians)), snap(Math.sin(radians))];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/**
 * @param {Animation} animation
 * @param {number} age
 */
function frameAt({ play, frames }, age) {
  const cycle = play === "ping-pong" ? [...frames, ...frames.slice(1, -1).reverse()] : frames;
  let rest = play === "once" ? age : age % ticksOf(cycle);
  return cycle.find((frame) => (rest -= frame.ticks) < 0) ?? /** @type {Frame} */ (frames.at(-1));
}

/** @param {Frame[]} frames */
function ticksOf(frames) {
  return frames.reduce((sum, frame) => sum + frame.ticks, 0);
}

/**
 * @template T
 * @param {string} what
 * @param {Record<string, T>} table
 * @param {string} name
 */
function named(what, table, name) {
  if (!Object.hasOwn(table, name)) throw new Error(`unknown ${what} "${name}"; there are: ${Object.keys(table)}`);
  return /** @type {T} */ (table[name]);
}
