// The canvas, its graphics context, and the browser around it.

import { RELOAD, hideCover, notify, showCover } from "./cover.js";

/** After these events a browser lets a page go full screen or make sound. */
export const GESTURES = ["keydown", "pointerup", "touchend"];
/** With Ctrl or Cmd, these keys stay the browser's. The program keeps every other key from it, so that none scrolls. */
const BROWSER_SHORTCUTS = ["KeyR", "KeyL", "KeyI", "KeyJ", "Tab"];

async function hasWebGpu() {
  try {
    const adapter = await navigator.gpu?.requestAdapter();
    const device = await adapter?.requestDevice();
    device?.destroy();
    return device !== undefined;
  } catch {
    return false;
  }
}

export class Screen {
  canvas = document.createElement("canvas");
  usesWebGpu = false;
  /** F5 reloads the page, unless the build that runs has the editor, which needs that key. */
  needsF5 = false;
  /** @type {WebGL2RenderingContext | null} */
  #gl = null;
  #losses = 0;
  /** Whether the last frame had a device to draw with. */
  #hadDevice = false;
  #wantsFullscreen = false;
  #hasLeftFullscreen = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;
  #wakeProgram;

  /** @param {() => void} wakeProgram An idle editor draws no frames, and would not notice a lost context. */
  constructor(wakeProgram) {
    this.#wakeProgram = wakeProgram;
    addEventListener("keydown", (event) => this.#routeKey(event), { capture: true });
    for (const gesture of GESTURES) addEventListener(gesture, () => this.#enterFullscreen(), { capture: true });
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.#giveUpFullscreen();
    });
  }

  /** Chooses WebGPU if it works, unless the address has `?webgl2`. Returns false if WebGL2 does not work either. */
  async chooseGraphics() {
    this.usesWebGpu = !new URLSearchParams(location.search).has("webgl2") && (await hasWebGpu());
    this.newCanvas();
    return this.usesWebGpu || this.#gl !== null;
  }

  /** Each build of the program gets a canvas of its own. */
  newCanvas() {
    this.canvas.remove();
    this.canvas = document.body.appendChild(document.createElement("canvas"));
    this.#hadDevice = false;
    if (this.usesWebGpu) return;
    this.#gl = this.canvas.getContext("webgl2", { antialias: false, depth: false });
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // This asks the browser to give the context back.
      event.preventDefault();
      this.#losses++;
      this.#wakeProgram();
    });
  }

  get graphicsGeneration() {
    return this.#gl?.isContextLost() ? undefined : this.#losses;
  }

  /** @param {boolean} hasDevice */
  noteGraphics(hasDevice) {
    if (hasDevice === this.#hadDevice) return;
    this.#hadDevice = hasDevice;
    queueMicrotask(this.#wakeProgram);
    if (hasDevice) hideCover();
    else showCover("The graphics have stopped. Waiting for the browser to start them again.", [RELOAD]);
  }

  sizeInPixels() {
    return [this.canvas.clientWidth, this.canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  }

  get prefersTouch() {
    return matchMedia("(pointer: coarse)").matches;
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  /**
   * A browser goes full screen only just after a gesture, so this may have to wait for the next.
   * @param {boolean} isWanted
   */
  setFullscreen(isWanted) {
    this.#wantsFullscreen = isWanted;
    if (!isWanted && document.fullscreenElement) void document.exitFullscreen();
    this.#enterFullscreen();
  }

  hasLeftFullscreen() {
    const hasLeft = this.#hasLeftFullscreen;
    this.#hasLeftFullscreen = false;
    return hasLeft;
  }

  /** @param {boolean} isWanted */
  keepAwake(isWanted) {
    const old = this.#wakeLock;
    // Where it is refused, the screen only dims as it would have.
    this.#wakeLock = isWanted ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
    void Promise.all([old, this.#wakeLock]).then(([lock]) => lock?.release());
  }

  async #enterFullscreen() {
    if (!this.#wantsFullscreen || document.fullscreenElement || navigator.userActivation?.isActive === false) return;
    try {
      await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    } catch {
      if (document.fullscreenElement) return;
      notify("The browser does not let this page go full screen.");
      this.#giveUpFullscreen();
    }
  }

  #giveUpFullscreen() {
    this.#hasLeftFullscreen ||= this.#wantsFullscreen;
    this.#wantsFullscreen = false;
  }

  /** @param {KeyboardEvent} event */
  #routeKey(event) {
    const isShortcut = (event.ctrlKey || event.metaKey) && BROWSER_SHORTCUTS.includes(event.code);
    if (event.code === "F12" || (event.code === "F5" && !this.needsF5) || isShortcut) event.stopPropagation();
    else if (event.target === document.body && document.getElementById("cover")?.hidden) this.canvas.focus();
  }
}
