// Files that pass between the user and the page: dropped, chosen and downloaded. None is sent anywhere.

import { notify } from "./cover.js";
import { UNSAVED, USERS_FILES, nameOf } from "./files.js";
import { Folders, reasonOf } from "./folders.js";

/** @import { Files } from "./files.js" */
/** @import { Locks } from "./locks.js" */
/** @import { Storage } from "./storage.js" */

/** The program reads no larger file. */
const MAX_MEGABYTES = 64;
/** A download's data is kept this long, for the browser to take it. */
const DOWNLOAD_MILLISECONDS = 60_000;
/** Some browsers keep only the last of two downloads that start together. */
const BETWEEN_DOWNLOADS_MILLISECONDS = 500;
/** Every tab that has the editor holds this lock. */
const EDITOR_LOCK = "hitframe editor";

export class Exchange {
  /** @type {string[]} */
  #offered = [];
  /** Until the editor is there, a file can only be a replay to watch, and is not stored. */
  #hasEditor = false;
  /**
   * For each file that is on its way to the user's folder, its latest write.
   * @type {Map<string, Promise<void>>}
   */
  #writing = new Map();
  #files;
  #storage;
  #locks;
  #folders;

  /**
   * @param {Files} files
   * @param {Storage} storage
   * @param {Locks} locks
   */
  constructor(files, storage, locks) {
    this.#locks = locks;
    this.#files = files;
    this.#storage = storage;
    this.#folders = new Folders(files);
    files.onWrite = (path) => this.#writeThrough(path);
    addEventListener("beforeunload", (event) => {
      if (this.#writing.size > 0 || (storage.hasFailed && this.#hasUnsavedEdits())) event.preventDefault();
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer) this.#takeDropped(event.dataTransfer);
    });
  }

  /** Brings back the files and the folders of the user's last visit, if it left work unfinished. */
  async prepareForEditor() {
    this.#folders.handles = new Map(await this.#storage.loadUsersFiles());
    await this.#locks.refresh();
    const paths = this.#files.pathsFrom(USERS_FILES);
    const hasUnwritten = paths.some((path) => this.#folders.holds(path) && this.isOutOfReach(path));
    if (!hasUnwritten && !this.#hasUnsavedEdits() && !this.#locks.isHeldElsewhere(EDITOR_LOCK)) {
      for (const path of paths) this.#files.change(path, undefined);
      for (const name of this.#folders.handles.keys()) this.#storage.keepFolder(name, undefined);
      this.#folders.handles.clear();
    }
    this.#locks.hold(EDITOR_LOCK);
    this.#hasEditor = true;
  }

  #hasUnsavedEdits() {
    return this.#files.pathsFrom(UNSAVED).some((path) => path.endsWith(".toml"));
  }

  takeOffered() {
    return this.#offered.splice(0);
  }

  /** @param {string[]} extensions */
  askForFiles(extensions) {
    const input = document.createElement("input");
    input.type = "file";
    input.multiple = extensions.length > 1;
    // Phones know few of these types, and would let none of the others be chosen.
    if (matchMedia("(pointer: fine)").matches) input.accept = extensions.map((extension) => `.${extension}`).join();
    input.addEventListener("change", () => this.#takeFiles([...(input.files ?? [])]));
    // Safari on phones loses the choice of an input that is not in the page.
    input.hidden = true;
    document.querySelector("input")?.remove();
    document.body.append(input);
    input.click();
  }

  /** Browsers refuse folders to a frame from another site. */
  get canAskForFolder() {
    return "showDirectoryPicker" in window && (window === top || frameElement !== null);
  }

  async askForFolder() {
    try {
      await this.#takeFolder(await showDirectoryPicker({ mode: "readwrite" }));
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!isCancelled) notify(`No folder could be opened: ${reasonOf(error)}`);
    }
  }

  /** @param {string} path */
  isOutOfReach(path) {
    return !this.#writing.has(path) && !this.#files.entry(path)?.isWithUser;
  }

  /**
   * A page cannot know whether a download was let through. So asking again for a file that has not changed brings its
   * companion again too.
   * @param {string} path
   * @param {string | undefined} companion
   */
  download(path, companion) {
    if (this.#folders.holds(path)) {
      if (!this.#writing.has(path)) void this.#writeThrough(path);
      return false;
    }
    const isRepeat = !this.isOutOfReach(path);
    this.#download(path);
    if (companion !== undefined && (isRepeat || this.isOutOfReach(companion))) {
      setTimeout(() => this.#download(companion), BETWEEN_DOWNLOADS_MILLISECONDS);
    }
    return true;
  }

  /** @param {string} path */
  #download(path) {
    const bytes = this.#files.read(path);
    if (!bytes) return;
    const link = document.createElement("a");
    link.download = nameOf(path);
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
    this.#files.note(path, { isWithUser: true });
  }

  /** @param {string} path */
  async #writeThrough(path) {
    if (!this.#folders.holds(path)) return;
    const write = this.#folders.writeThrough(path);
    this.#writing.set(path, write);
    try {
      await write;
    } catch (error) {
      if (!this.#files.read(path)) return;
      notify(`${nameOf(path)} is downloaded, because it could not be saved in its folder: ${reasonOf(error)}`);
      this.#download(path);
    } finally {
      if (this.#writing.get(path) === write) this.#writing.delete(path);
    }
  }

  /**
   * What was dropped can be asked for only until the event is over, so nothing here waits first.
   * @param {DataTransfer} dropped
   */
  async #takeDropped(dropped) {
    const folder = [...dropped.items].find((item) => item.webkitGetAsEntry()?.isDirectory);
    if (!folder) return this.#takeFiles([...dropped.files]);
    if (!this.#hasEditor || !this.canAskForFolder) return notify("A folder cannot be opened here. Drop its files instead.");
    try {
      const handle = await folder.getAsFileSystemHandle();
      if (handle instanceof FileSystemDirectoryHandle) await this.#takeFolder(handle);
    } catch (error) {
      notify(`The folder could not be opened: ${reasonOf(error)}`);
    }
  }

  /** @param {FileSystemDirectoryHandle} handle */
  async #takeFolder(handle) {
    const { name, paths } = await this.#folders.open(handle);
    this.#storage.keepFolder(name, handle);
    if (paths.length === 0) notify(`The folder ${handle.name} has nothing that the editor can open.`);
    this.#offer([USERS_FILES + name, ...paths]);
  }

  /** @param {File[]} files */
  async #takeFiles(files) {
    const paths = [];
    for (const file of files) {
      try {
        if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`it is larger than the limit of ${MAX_MEGABYTES} MB`);
        const entry = { bytes: new Uint8Array(await file.arrayBuffer()), isWithUser: true };
        const path = USERS_FILES + file.name;
        if (this.#files.entry(path) && this.isOutOfReach(path)) {
          notify(`The page had made a file named ${file.name}. It is downloaded, as yours now takes its place.`);
          this.#download(path);
        }
        if (this.#hasEditor) this.#files.change(path, entry);
        else this.#files.set(path, entry);
        paths.push(path);
      } catch (error) {
        notify(`${file.name} could not be read: ${reasonOf(error)}`);
      }
    }
    this.#offer(paths);
  }

  /** @param {string[]} paths */
  #offer(paths) {
    this.#offered = paths;
    this.#files.wake();
    document.querySelector("canvas")?.focus();
  }
}
