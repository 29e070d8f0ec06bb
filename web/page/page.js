// Loads a build of the program and starts it. `src/platform/web/page.rs` declares what the program uses of this.

import { RELOAD, hideCover, showCover, showFault, showProgress } from "./cover.js";
import { Exchange } from "./exchange.js";
import { Files } from "./files.js";
import { Locks } from "./locks.js";
import { Mixer } from "./mixer.js";
import { Packs } from "./packs.js";
import { Screen } from "./screen.js";
import { Storage } from "./storage.js";
import { Transfer, failureOf, progressOf } from "./transfer.js";

/** @import { Choice } from "./cover.js" */
/** @import { Code, Program, Site } from "./site.d.ts" */

const PROGRESS_MILLISECONDS = 100;

/** @type {Choice} */
const TRY_WEBGL2 = ["Try WebGL2", () => (location.search = "webgl2")];

/**
 * Shows how far some transfers have come, until `done` settles.
 * @template T
 * @param {Transfer[]} transfers
 * @param {Promise<T>} done
 */
async function withProgress(transfers, done) {
  const timer = setInterval(() => showProgress(progressOf(transfers), failureOf(transfers) ?? ""), PROGRESS_MILLISECONDS);
  try {
    return await done;
  } finally {
    clearInterval(timer);
  }
}

export class Page {
  files = new Files();
  locks = new Locks();
  screen = new Screen(() => this.files.wake());
  /** @type {Promise<Program> | undefined} */
  #editorLoading;
  /** @type {Program | undefined} */
  #editor;
  #wantsEditor = false;
  #storage = new Storage(this.files);
  #site;
  #root;

  /** @param {Site} site */
  constructor(site) {
    this.#site = site;
    this.#root = new URL(site.root, location.href);
    this.packs = new Packs(site, this.#root, this.files);
    this.exchange = new Exchange(this.files, this.#storage, this.locks);
    this.mixer = new Mixer(this.files, this.packs);
    // A browser may cut a frame short as it leaves a page, and other tabs may have saved since. All was saved on leaving.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) location.reload();
    });
    // An error that passes through the program leaves it unable to go on. Those of a browser's extensions do not count.
    addEventListener("error", ({ error, filename }) => {
      if (error instanceof WebAssembly.RuntimeError || filename.startsWith(this.#root.href)) this.fail(String(error));
    });
  }

  async start() {
    const { title, isEditor, game, editor } = this.#site;
    if (!("WebAssembly" in window && "DecompressionStream" in window)) {
      return showFault(`This browser is too old for ${title}, or has WebAssembly turned off.`, "", []);
    }
    if (!(await this.screen.chooseGraphics())) {
      const advice = "Turn on hardware acceleration in its settings, or try another browser.";
      return showFault(`${title} needs WebGL2 or WebGPU, and this browser offers neither.`, advice, [RELOAD]);
    }
    const code = this.#load(isEditor && editor ? editor : game);
    const assets = this.packs.fetchFirst(!isEditor);
    const stored = this.#storage.open().then(() => (isEditor ? this.exchange.prepareForEditor() : undefined));
    const [program] = await withProgress([code.transfer, ...assets.transfers], Promise.all([code.done, assets.done, stored]));
    showProgress(1, "");
    // The full bar is drawn before the program keeps the page busy.
    await new Promise((resolve) => setTimeout(resolve));
    this.screen.needsF5 = isEditor;
    if (isEditor) program.edit(this);
    else program.play(this, editor === null);
  }

  /** @param {string} why */
  fail(why) {
    console.error(why);
    this.mixer.stop();
    showFault(`${this.#site.title} has stopped.`, why, this.screen.usesWebGpu ? [RELOAD, TRY_WEBGL2] : [RELOAD]);
  }

  /** The game stays paused behind the cover, and the player can go back to it. */
  async fetchEditor() {
    if (!this.#site.editor) return;
    this.#wantsEditor = true;
    const goBack = () => {
      this.#wantsEditor = false;
      hideCover();
      this.screen.canvas.focus();
    };
    showCover("Loading the editor", [["Back to the game", goBack]]);
    this.screen.canvas.blur();
    try {
      this.#editorLoading ??= this.#loadEditor(this.#site.editor);
      this.#editor = await this.#editorLoading;
    } catch (error) {
      if (this.#wantsEditor) showCover(`The editor could not be loaded. ${error}`, [["Back to the game", goBack], RELOAD]);
    }
  }

  get hasFetchedEditor() {
    return this.#wantsEditor && this.#editor !== undefined;
  }

  /**
   * @param {Uint8Array | undefined} replay
   * @param {number | undefined} practice
   */
  switchToEditor(replay, practice) {
    // The game's build ends first.
    setTimeout(() => {
      this.screen.newCanvas();
      this.screen.needsF5 = true;
      this.#editor?.takeOver(this, replay, practice);
    });
  }

  /** @param {Code} editor */
  async #loadEditor(editor) {
    const code = this.#load(editor);
    const [program] = await withProgress([code.transfer], Promise.all([code.done, this.exchange.prepareForEditor()]));
    return program;
  }

  /** @param {Code} code */
  #load({ script, wasm }) {
    const transfer = new Transfer(wasm, this.#root);
    const done = transfer.start().then(async (bytes) => {
      // A browser never tries a failed script again, so this waits until the connection is known to work.
      /** @type {Program} */
      const program = await import(new URL(script, this.#root).href);
      await program.default({ module_or_path: bytes });
      return program;
    });
    return { transfer, done };
  }
}
