// Fetches the site's assets as the program asks for them. Until then their names and sizes are known, but not their bytes.

import { BUILT_IN } from "./files.js";
import { Transfer, failureOf, progressOf } from "./transfer.js";

/** @import { Files } from "./files.js" */
/** @import { Pack, Site } from "./site.d.ts" */

/** @typedef {{ pack: Pack, transfer: Transfer, unpacked?: Promise<void> }} PackState */

export class Packs {
  /**
   * For each file that has not come: its pack, and its size if it is a picture.
   * @type {Map<string, { state: PackState, size: number[] | null }>}
   */
  #awaited = new Map();
  /** @type {PackState[]} */
  #all;
  /**
   * The packs to fetch while no other is under way, in order.
   * @type {PackState[]}
   */
  #ahead = [];
  #underWay = 0;
  #files;

  /**
   * @param {Site} site
   * @param {URL} root
   * @param {Files} files
   */
  constructor(site, root, files) {
    this.#files = files;
    this.#all = site.packs.map((pack) => ({ pack, transfer: new Transfer(pack, root) }));
    for (const folder of site.folders) files.addFolder(BUILT_IN + folder);
    for (const state of this.#all) {
      for (const [path, , size] of state.pack.files) {
        this.#awaited.set(BUILT_IN + path, { state, size });
        files.set(BUILT_IN + path, {});
      }
    }
  }

  /**
   * Fetches the packs without which the program cannot start.
   * @param {boolean} needsTitle
   */
  fetchFirst(needsTitle) {
    const first = this.#all.filter(({ pack }) => pack.isData || (needsTitle && pack.isForTitle));
    return { transfers: first.map((state) => state.transfer), done: Promise.all(first.map((state) => this.#fetch(state))) };
  }

  /** @param {string[]} paths */
  async fetchNow(paths) {
    await Promise.all(this.#packsOf(paths).map((state) => this.#fetch(state)));
  }

  /** @param {string[]} paths */
  fetchAhead(paths) {
    this.#ahead = this.#packsOf(paths);
    this.#goAhead();
  }

  /**
   * How far the packs of these files have come, from 0 to 1. With no file missing, it gives nothing.
   * @param {string[]} paths
   */
  progress(paths) {
    if (!paths.some((path) => this.isAwaited(path))) return undefined;
    const wanted = new Set(paths);
    const needed = this.#all.filter(({ pack }) => pack.files.some(([path]) => wanted.has(BUILT_IN + path)));
    return progressOf(needed.map((state) => state.transfer));
  }

  /** @param {string[]} paths */
  failure(paths) {
    return failureOf(this.#packsOf(paths).map((state) => state.transfer));
  }

  /** @param {string} path */
  isAwaited(path) {
    return this.#awaited.has(path);
  }

  /** @param {string} path */
  sizeOfAwaited(path) {
    return this.#awaited.get(path)?.size ?? undefined;
  }

  /**
   * The packs that have yet to bring any of these files.
   * @param {string[]} paths
   */
  #packsOf(paths) {
    return [...new Set(paths.flatMap((path) => this.#awaited.get(path)?.state ?? []))];
  }

  /** @param {PackState} state */
  #fetch(state) {
    state.unpacked ??= this.#unpack(state);
    return state.unpacked;
  }

  /** @param {PackState} state */
  async #unpack({ pack, transfer }) {
    this.#underWay++;
    const contents = await transfer.start();
    let start = 0;
    for (const [path, length] of pack.files) {
      // The file has not changed by coming, so it keeps its stamp.
      const entry = this.#files.entry(BUILT_IN + path);
      if (entry) entry.bytes ??= contents.subarray(start, start + length);
      this.#awaited.delete(BUILT_IN + path);
      start += length;
    }
    this.#underWay--;
    this.#goAhead();
  }

  #goAhead() {
    const next = this.#ahead.find((state) => !state.unpacked);
    if (next && this.#underWay === 0) void this.#fetch(next);
  }
}
