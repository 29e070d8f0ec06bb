// The user's own folders, in a browser that can open them. The page keeps a copy of each, and writes through to it.

import { notify } from "./cover.js";
import { USERS_FILES, nameOf } from "./files.js";

/** @import { Files } from "./files.js" */

/** The types of file that the game or the editor reads. */
const READ = /\.(toml|png|apng|gif|jpe?g|ase|aseprite|json|xml|atlas|ts[xj]|tm[xj]|t[xj]|ogg|ttf|otf|ttc)$/i;
const PASSED_OVER = /^(\..*|node_modules|target)$/;
const MAX_ENTRIES = 20_000;
const MAX_MEGABYTES = 200;
/** @type {FileSystemHandlePermissionDescriptor} */
const READ_AND_WRITE = { mode: "readwrite" };

/**
 * Lists the files below a folder that the editor might read, by their paths from it. The upper ones come first.
 * @param {FileSystemDirectoryHandle} root
 */
async function scan(root) {
  /** @type {Map<string, File>} */
  const found = new Map();
  const folders = [{ prefix: "", handle: root }];
  let entries = 0;
  let bytes = 0;
  for (const { prefix, handle } of folders) {
    for await (const child of handle.values()) {
      if (++entries > MAX_ENTRIES) throw new Error(`it holds more than ${MAX_ENTRIES} files and folders`);
      if (PASSED_OVER.test(child.name)) continue;
      if (child.kind === "directory") {
        folders.push({ prefix: `${prefix}${child.name}/`, handle: child });
      } else if (READ.test(child.name)) {
        const file = await child.getFile();
        bytes += file.size;
        if (bytes > MAX_MEGABYTES * 1e6) throw new Error(`its files are past the limit of ${MAX_MEGABYTES} MB`);
        found.set(prefix + child.name, file);
      }
    }
  }
  return { found, folders: folders.slice(1).map(({ prefix }) => prefix.slice(0, -1)) };
}

export class Folders {
  /**
   * Each folder, by the name of its copy among the user's files.
   * @type {Map<string, FileSystemDirectoryHandle>}
   */
  handles = new Map();
  /**
   * Reads and writes take turns, so that a read never sees the page's own write as another program's.
   * @type {Promise<unknown>}
   */
  #queue = Promise.resolve();
  #files;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
    // The user may have been editing in another program.
    addEventListener("focus", () => this.#inTurn(() => this.#refreshAll()));
  }

  /** @param {string} path */
  holds(path) {
    return this.#locate(path) !== undefined;
  }

  /**
   * Copies a folder, and returns the name of the copy and the paths of its files.
   * @param {FileSystemDirectoryHandle} handle
   */
  async open(handle) {
    let name = handle.name;
    for (let number = 2; this.handles.has(name) && !(await this.handles.get(name)?.isSameEntry(handle)); number++) {
      name = `${handle.name} (${number})`;
    }
    const paths = await this.#inTurn(() => this.#refresh(name, handle));
    this.handles.set(name, handle);
    return { name, paths };
  }

  /**
   * Makes the user's file like the page's, or removes it if that is gone. It fails rather than overwrite another
   * program's change.
   * @param {string} path
   */
  writeThrough(path) {
    return this.#inTurn(async () => {
      const place = this.#locate(path);
      if (!place) return;
      if ((await place.root.requestPermission(READ_AND_WRITE)) !== "granted") throw new Error("that was not allowed");
      let folder = place.root;
      for (const step of place.folders) folder = await folder.getDirectoryHandle(step, { create: true });
      const entry = this.#files.entry(path);
      if (!entry?.bytes) return folder.removeEntry(nameOf(path));

      const handle = await folder.getFileHandle(nameOf(path), { create: true });
      const old = await handle.getFile();
      if (old.size > 0 && old.lastModified !== entry.modified) throw new Error("another program has changed it");
      // The browser writes to a temporary file, which takes the old one's place as it is closed.
      const stream = await handle.createWritable();
      await stream.write(entry.bytes);
      await stream.close();
      const modified = (await handle.getFile()).lastModified;
      // The program may have written it again in the meantime.
      this.#files.note(path, { modified, isWithUser: this.#files.entry(path) === entry });
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {string} path */
  #locate(path) {
    if (!path.startsWith(USERS_FILES)) return undefined;
    const [name = "", ...rest] = path.slice(USERS_FILES.length).split("/");
    const root = this.handles.get(name);
    return root && rest.length > 0 ? { root, folders: rest.slice(0, -1) } : undefined;
  }

  async #refreshAll() {
    for (const [name, handle] of this.handles) {
      try {
        if ((await handle.queryPermission()) === "granted") await this.#refresh(name, handle);
      } catch (error) {
        notify(`The folder ${name} could not be read again, so the editor shows it as it was: ${reasonOf(error)}`);
      }
    }
  }

  /**
   * @param {string} name
   * @param {FileSystemDirectoryHandle} handle
   */
  async #refresh(name, handle) {
    const prefix = `${USERS_FILES}${name}/`;
    const { found, folders } = await scan(handle);
    this.#files.addFolder(USERS_FILES + name);
    // What the program has written, and the user does not have yet, must not be replaced.
    const isSafe = (/** @type {string} */ path) => this.#files.entry(path)?.isWithUser ?? !this.#files.entry(path);
    const changed = [...found].filter(([path, file]) => this.#files.entry(prefix + path)?.modified !== file.lastModified);
    // All is read before any is replaced, so that the editor loads the folder only once.
    const contents = await Promise.all(changed.map(([, file]) => file.arrayBuffer()));
    for (const folder of folders) this.#files.addFolder(prefix + folder);
    changed.forEach(([path, file], index) => {
      const entry = { bytes: new Uint8Array(contents[index] ?? []), modified: file.lastModified, isWithUser: true };
      if (isSafe(prefix + path)) this.#files.change(prefix + path, entry);
    });
    for (const path of this.#files.pathsFrom(prefix)) {
      if (isSafe(path) && !found.has(path.slice(prefix.length))) this.#files.change(path, undefined);
    }
    return [...found.keys()].map((path) => prefix + path);
  }
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}
