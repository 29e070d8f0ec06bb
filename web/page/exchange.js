// Files that pass between the user and the page: dropped, chosen and downloaded. None is sent anywhere.

import { notify } from "./cover.js";
import { USERS_FILES, nameOf } from "./files.js";
import { Folders, reasonOf } from "./folders.js";

/** @import { Files } from "./files.js" */
/** @import { Storage } from "./storage.js" */

/** The program reads no larger file. */
const MAX_MEGABYTES = 64;
/** A download's data is kept this long, for the browser to take it. */
const DOWNLOAD_MILLISECONDS = 60_000;

export class Exchange {
  /** @type {string[]} */
  #offered = [];
  /** Until the editor is there, a file can only be a replay to watch, and is not stored. */
  #hasEditor = false;
  #files;
  #storage;
  #folders;

  /**
   * @param {Files} files
   * @param {Storage} storage
   */
  constructor(files, storage) {
    this.#files = files;
    this.#storage = storage;
    this.#folders = new Folders(files);
    files.onWrite = (path) => this.#writeThrough(path);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer) this.#takeDropped(event.dataTransfer);
    });
  }

  /** Brings back the files and the folders of the user's last visit. */
  async prepareForEditor() {
    this.#folders.handles = new Map(await this.#storage.loadUsersFiles());
    this.#hasEditor = true;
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
    return !this.#folders.holds(path) && !this.#files.entry(path)?.isWithUser;
  }

  /**
   * @param {string} path
   * @param {string | undefined} companion
   */
  download(path, companion) {
    if (this.#folders.holds(path)) return false;
    this.#download(path);
    if (companion !== undefined && this.isOutOfReach(companion)) this.#download(companion);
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
    try {
      await this.#folders.writeThrough(path);
    } catch (error) {
      if (!this.#files.read(path)) return;
      notify(`${nameOf(path)} is downloaded, because it could not be saved in its folder: ${reasonOf(error)}`);
      this.#download(path);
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
    this.#offer(paths);
  }

  /** @param {File[]} files */
  async #takeFiles(files) {
    const paths = [];
    for (const file of files) {
      try {
        if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`it is larger than the limit of ${MAX_MEGABYTES} MB`);
        const entry = { bytes: new Uint8Array(await file.arrayBuffer()), isWithUser: true };
        const path = USERS_FILES + file.name;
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
