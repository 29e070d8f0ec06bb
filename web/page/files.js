// The files that the program sees, in memory. A path has `/` between its parts, and at neither end.

/** @import { Bytes } from "./site.d.ts" */

/** The site's assets. Changes to them last until the page is loaded again. */
export const BUILT_IN = "<built-in>/";
/** The settings, the scores, the progress and the replays, and the editor's recovery copies. */
export const SAVES = "saves/";
/** The editor's recovery copies. */
export const UNSAVED = `${SAVES}unsaved/`;
/** What the user has given the editor, and what it has made from that. */
export const USERS_FILES = "files/";

/**
 * A file. The browser stores the user's files in this form, so its fields must keep their meaning.
 * @typedef {object} Entry
 * @property {Bytes} [bytes] A built-in file has none until it has been fetched.
 * @property {boolean} [isWithUser] Whether the user has these very bytes outside the page.
 * @property {number} [modified] When the file in the user's folder was last changed, as far as the page knows.
 */

/** @param {string} path */
function split(path) {
  const slash = path.lastIndexOf("/");
  return { folder: path.slice(0, Math.max(slash, 0)), name: path.slice(slash + 1) };
}

/** @param {string} path */
export function nameOf(path) {
  return split(path).name;
}

export class Files {
  /** Counts the changes that the program should look at. */
  changes = 0;
  /** The program sets this, to be woken when there is something new for it. */
  wake = () => {};
  /**
   * Is told of each file that is written or removed, to store that.
   * @type {(path: string, entry: Entry | undefined) => void}
   */
  onChange = () => {};
  /**
   * Is told of each file that the program writes or removes.
   * @type {(path: string) => void}
   */
  onWrite = () => {};
  /** @type {Map<string, { path: string, entry: Entry, stamp: number }>} */
  #files = new Map();
  /**
   * The names in each folder.
   * @type {Map<string, Set<string>>}
   */
  #folders = new Map([["", new Set()]]);
  #lastStamp = 0;

  /**
   * Loose files come without their folders. So a path into a folder that the page lacks leads to the loose file of that
   * name, as when a sprite's picture is `../art/ship.png`.
   * @param {string} path
   */
  #find(path) {
    const top = path.split("/", path.startsWith(USERS_FILES) ? 2 : 1).join("/");
    const isAstray = !path.startsWith(SAVES) && !this.isFolder(top);
    return this.#files.get(isAstray ? USERS_FILES + nameOf(path) : path);
  }

  /** @param {string} path */
  entry(path) {
    return this.#find(path)?.entry;
  }

  /** @param {string} path */
  read(path) {
    return this.entry(path)?.bytes;
  }

  /** @param {string} path */
  stamp(path) {
    return this.#find(path)?.stamp;
  }

  /** @param {string} path */
  isFolder(path) {
    return this.#folders.has(path);
  }

  /** @param {string} folder */
  list(folder) {
    const names = this.#folders.get(folder);
    return names && [...names];
  }

  /** @param {string} prefix */
  pathsFrom(prefix) {
    return [...this.#files.keys()].filter((path) => path.startsWith(prefix));
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   */
  write(path, bytes) {
    this.change(path, { bytes, modified: this.entry(path)?.modified });
    this.onWrite(path);
  }

  /** @param {string} path */
  remove(path) {
    this.change(path, undefined);
    this.onWrite(path);
  }

  /**
   * Replaces or removes a file, and has that stored.
   * @param {string} path
   * @param {Entry | undefined} entry
   */
  change(path, entry) {
    this.set(path, entry);
    this.onChange(path, entry);
  }

  /**
   * Changes what is known of a file whose bytes stay as they are.
   * @param {string} path
   * @param {Entry} facts
   */
  note(path, facts) {
    const file = this.#find(path);
    if (file) this.onChange(file.path, Object.assign(file.entry, facts));
  }

  /**
   * Replaces or removes a file, in memory only.
   * @param {string} path
   * @param {Entry | undefined} entry
   */
  set(path, entry) {
    const { folder, name } = split(path);
    if (entry) {
      this.#files.set(path, { path, entry, stamp: ++this.#lastStamp });
      this.addFolder(folder).add(name);
    } else if (this.#files.delete(path)) {
      this.#folders.get(folder)?.delete(name);
    }
    if (!path.startsWith(SAVES)) {
      this.changes++;
      // The program may be in the middle of a frame.
      queueMicrotask(this.wake);
    }
  }

  /**
   * Makes a folder and those above it, and returns the names in it.
   * @param {string} path
   * @returns {Set<string>}
   */
  addFolder(path) {
    let names = this.#folders.get(path);
    if (!names) {
      names = new Set();
      this.#folders.set(path, names);
      const { folder, name } = split(path);
      this.addFolder(folder).add(name);
    }
    return names;
  }
}
