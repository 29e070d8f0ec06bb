// Prints what a visitor downloads, and a tick's time in the browser beside the desktop's. `docs/web.md` has the results.
//
// `HITFRAME` should be a release build.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

import { CHECKOUT, SITE, Visit, description, hitframe } from "./browser.js";

const ROUNDS = 5;

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const sizeOf = (path) => statSync(join(SITE, path)).size;
const { game, editor, packs } = description();
const sizeOfPacks = (isWanted) => sum(packs.filter(isWanted).map((pack) => pack.size));
const files = readdirSync(SITE, { recursive: true }).filter((path) => path.includes("."));
const page = sum(files.filter((path) => /^index|^files\/.*(\/|png$)/.test(path)).map(sizeOf));
const [gameCode, editorCode] = [game, editor].map((code) => code.wasm.size + sizeOf(code.script));
const sizes = {
  "the game's code": gameCode,
  "all before the title": page + gameCode + sizeOfPacks((pack) => pack.isData || pack.isForTitle),
  "the editor's code": editorCode,
  "all before the editor": page + editorCode + sizeOfPacks((pack) => pack.isData),
  [`the site's ${files.length} files`]: sum(files.map(sizeOf)),
};
for (const [name, size] of Object.entries(sizes)) console.log(`${(size / 1e6).toFixed(2)} MB  ${name}`);

let close;
const visit = await Visit.start({ after: (end) => (close = end) });
// Only the code is loaded, so that no drawing competes with it.
visit.intercept = (path, response) => path === "index.html" && response.end('<!doctype html><link rel="icon" href="data:,">');
await visit.page.goto(visit.root);
await visit.page.evaluate(async ([script, wasm]) => {
  window.program = await import(script);
  const unpacked = (await fetch(wasm)).body.pipeThrough(new DecompressionStream("deflate"));
  await window.program.default({ module_or_path: await new Response(unpacked).arrayBuffer() });
}, [visit.root + game.script, visit.root + game.wasm.url]);

for (const name of ["whole-game", "orbit-insane", "core-beams"]) {
  const file = join(CHECKOUT, `tests/replays/${name}.replay`);
  const [desktop, browser] = [[], []];
  let ticks;
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    ({ ticks } = JSON.parse(hitframe("replay", "--verify", file)));
    desktop.push(performance.now() - start);
    browser.push(
      await visit.page.evaluate((replay) => {
        const start = performance.now();
        window.program.verify(replay);
        return performance.now() - start;
      }, new Uint8Array(readFileSync(file))),
    );
  }
  const [onDesktop, inBrowser] = [desktop, browser].map((times) => (times.sort((a, b) => a - b)[ROUNDS >> 1] * 1000) / ticks);
  const ratio = (inBrowser / onDesktop).toFixed(2);
  console.log(`${name}: ${ticks} ticks; ${onDesktop.toFixed(1)} µs on the desktop, ${inBrowser.toFixed(1)} in the browser: ${ratio}`);
}
await close();
