// Holds the repository's schemas against its real files, and against bad ones.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { Ajv } from "ajv";
import { parse } from "smol-toml";

const CHECKOUT = new URL("../../../", import.meta.url);
const EXAMPLES = {
  sprite: "integrations/example/knight.toml",
  project: "integrations/example/hitframe.toml",
  export: "integrations/example/knight.hitframe.json",
};

function read(path) {
  const text = readFileSync(new URL(path, CHECKOUT), "utf8");
  return path.endsWith(".toml") ? parse(text) : JSON.parse(text);
}

const ajv = new Ajv({ allowUnionTypes: true, strictTypes: true, strictTuples: true });
for (const name of Object.keys(EXAMPLES)) ajv.addSchema(read(`schemas/${name}.schema.json`), name);

/** Whether a schema takes its example with another value at a dotted path. An undefined value removes the key. */
function takes(schema, path, value) {
  const file = read(EXAMPLES[schema]);
  const keys = path.split(".");
  const last = keys.pop();
  const table = keys.reduce((table, key) => table[key], file);
  if (value === undefined) delete table[last];
  else table[last] = value;
  return ajv.validate(schema, file);
}

test("the game's sprites and the example's files are valid", () => {
  const names = readdirSync(new URL("assets/sprites", CHECKOUT), { recursive: true });
  const sprites = names.filter((name) => name.endsWith(".toml")).map((name) => ["sprite", `assets/sprites/${name}`]);
  assert.ok(sprites.length > 100);
  const dummy = [["sprite", "integrations/example/dummy.toml"], ["export", "integrations/example/dummy.hitframe.json"]];
  for (const [schema, path] of [...sprites, ...dummy, ...Object.entries(EXAMPLES)]) {
    assert.ok(ajv.validate(schema, read(path)), `${path}: ${ajv.errorsText()}`);
  }
});

const FRAME = "animations.swing.frames.2";
const [SOLID, SWORD] = [`${FRAME}.boxes.2`, `${FRAME}.boxes.3`];
const keys = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index}`, value]));
const boxes = (count) => Array(count).fill({ kind: "hurt", rect: [0, 0, 1, 1], damage: 1 });

/** Each row has a path, a value that is just allowed there, and one that is not. */
const SHARED = [
  ["format", 1, 2],
  ["image", "a/b.png", undefined],
  ["scale", 1e6, 0],
  ["boxes", boxes(256), boxes(257)],
  ["data", keys(256, 1), keys(257, 1)],
  ["data.tags", [1, [true, "x"]], [{ a: 1 }]],
  ["data.health", 2 ** 53 - 1, 2 ** 53],
  ["animations.idle", undefined, { play: "loop", frames: [] }],
  ["animations.idle.play", "once", "twice"],
  [`${FRAME}.ticks`, 500_000, 500_001],
  [`${FRAME}.ticks`, 1, 1.5],
  [`${FRAME}.source`, [0, 0, 1, 1], [0, 0, 0, 1]],
  [`${FRAME}.points.tip`, [-1e6, 0.5], [1, 2, 3]],
  [`${SWORD}.rect`, [0, 0, 0.1, 1], [0, 0, 0, 1]],
  [`${SWORD}.angle`, -3600, 3601],
  [`${SWORD}.round`, 0, -1],
  [`${SWORD}.damage`, 0, -1],
  [`${SWORD}.kind`, "hurt", "guard"],
  [`${SOLID}.kind`, "ladder", undefined],
  [`${SOLID}.angle`, 0, 5],
  [`${SOLID}.round`, 0, 5],
];
const LIMITS = {
  sprite: [...SHARED, ["animations.idle.play", "Ping-Pong", "pingpong"], [`${SWORD}.kind`, "ATTACK", "SOLID"]],
  export: [...SHARED, [`${FRAME}.pivot`, [0, 0], undefined], [`${SWORD}.damage`, 1, undefined]],
  project: [
    ["format", 1, undefined],
    ["kinds", keys(256, {}), keys(257, {})],
    ["kinds", { hurt: {} }, { Hurt: {} }],
    ["kinds", { "wall jump": {} }, { " ": {} }],
    ["kinds.grab.color", "#ABCdef", "#abc"],
    ["kinds.attack.fields.knockback.default", undefined, "far"],
    ["kinds.attack.fields.knockback.type", "Number", "integer"],
    ["kinds.attack.fields.knockback", { type: "list", default: [1] }, { type: "flag", default: 1 }],
    ["export", { folder: "out", on_save: true, gif: false }, { on_save: "yes" }],
  ],
};

for (const [schema, rows] of Object.entries(LIMITS)) {
  test(`the ${schema} schema has the reader's limits`, () => {
    for (const [path, good, bad] of rows) {
      assert.ok(takes(schema, path, good), `${path}: ${ajv.errorsText()}`);
      assert.ok(!takes(schema, path, bad), `${path} took ${JSON.stringify(bad)}`);
    }
  });
}

test("only an export may have keys that its schema does not know", () => {
  for (const path of ["later", "animations.idle.later", `${FRAME}.later`, `${SWORD}.later`]) {
    assert.deepEqual([takes("export", path, 1), takes("sprite", path, 1)], [true, false], path);
  }
  for (const path of ["later", "kinds.grab.later"]) assert.ok(!takes("project", path, 1), path);
});
