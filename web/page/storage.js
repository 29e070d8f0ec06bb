// Keeps the saves and the user's files in the browser's database, and tells other tabs of them.

import { notify } from "./cover.js";
import { SAVES, USERS_FILES } from "./files.js";

/** @import { Entry, Files } from "./files.js" */

const NAME = "hitframe";
/** The version of the database's layout. */
const VERSION = 1;
/** A browser may never answer, as when another tab holds the database. */
const OPEN_MILLISECONDS = 10_000;
const BLOCKED =
  "This browser does not let the page store anything. Settings, scores, replays and edits last only until it is closed.";
const FULL =
  "The browser's storage is full, or has failed. Your latest settings, scores, replays and edits last only until this " +
  "page is closed.";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files");
    request.result.createObjectStore("folders");
  };
  return Promise.race([resultOf(request), new Promise((_, reject) => setTimeout(reject, OPEN_MILLISECONDS))]);
}

export class Storage {
  /** Whether anything has gone unstored. */
  hasFailed = false;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {BroadcastChannel | undefined} */
  #tabs;
  #files;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  /** Reads the saves. From then on, every change is stored. */
  async open() {
    try {
      this.#database = await openDatabase();
      await this.#load(SAVES);
    } catch {
      // Writing now might replace saves that could not be read.
      this.#database = undefined;
      this.#fail(BLOCKED);
      return;
    }
    this.#tabs = new BroadcastChannel(NAME);
    this.#tabs.onmessage = ({ data: { path, entry } }) => this.#files.set(path, entry);
    this.#files.onChange = (path, entry) => {
      if (!path.startsWith(SAVES) && !path.startsWith(USERS_FILES)) return;
      this.#put("files", path, entry);
      this.#tabs?.postMessage({ path, entry });
    };
  }

  /**
   * Reads what only the editor needs, and returns the folders that the user has opened, by name.
   * @returns {Promise<[string, FileSystemDirectoryHandle][]>}
   */
  async loadUsersFiles() {
    try {
      await this.#load(USERS_FILES);
      return await this.#getAll("folders", null);
    } catch {
      notify("The files of your last visit could not be read from the browser's storage.");
      return [];
    }
  }

  /**
   * @param {string} name
   * @param {FileSystemDirectoryHandle | undefined} handle With none, the folder is forgotten.
   */
  keepFolder(name, handle) {
    this.#put("folders", name, handle);
  }

  /** @param {string} message */
  #fail(message) {
    this.hasFailed = true;
    notify(message);
  }

  /** @param {string} prefix */
  async #load(prefix) {
    /** @type {[string, Entry][]} */
    const stored = await this.#getAll("files", IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    for (const [path, entry] of stored) this.#files.set(path, entry);
  }

  /**
   * @template T
   * @param {string} table
   * @param {IDBKeyRange | null} range
   * @returns {Promise<[string, T][]>}
   */
  async #getAll(table, range) {
    if (!this.#database) return [];
    const store = this.#database.transaction(table).objectStore(table);
    const [keys, values] = await Promise.all([resultOf(store.getAllKeys(range)), resultOf(store.getAll(range))]);
    return keys.map((key, index) => [String(key), values[index]]);
  }

  /**
   * @param {string} table
   * @param {string} key
   * @param {unknown} value With none, the key is removed.
   */
  async #put(table, key, value) {
    if (!this.#database) return;
    try {
      let transaction;
      try {
        transaction = this.#database.transaction(table, "readwrite");
      } catch {
        // A browser may close the database of a page that is out of sight.
        this.#database = await openDatabase();
        transaction = this.#database.transaction(table, "readwrite");
      }
      transaction.onabort = () => this.#fail(FULL);
      const store = transaction.objectStore(table);
      if (value) store.put(value, key);
      else store.delete(key);
      // The page may be closing.
      transaction.commit();
    } catch {
      this.#fail(FULL);
    }
  }
}
