// Locks that tell one tab of the editor what another is using. The program cannot wait for the browser's answer, so it is
// given what was last heard. A page that is not served securely has no locks, and hears of none.

export class Locks {
  /**
   * What ends each of this tab's locks.
   * @type {Map<string, () => void>}
   */
  #own = new Map();
  /** @type {Set<string | undefined>} */
  #heldElsewhere = new Set();

  constructor() {
    addEventListener("focus", () => this.refresh());
  }

  async refresh() {
    const id = crypto.randomUUID?.();
    // Only a lock that this tab holds can tell which client it is.
    const locks = await navigator.locks?.request(id, () => navigator.locks.query()).catch(() => undefined);
    const held = locks?.held ?? [];
    const client = held.find((lock) => lock.name === id)?.clientId;
    this.#heldElsewhere = new Set(held.filter((lock) => lock.clientId !== client).map((lock) => lock.name));
  }

  /** @param {string} name */
  isHeldElsewhere(name) {
    return this.#heldElsewhere.has(name);
  }

  /**
   * Returns false if the lock is held already, here or in another tab.
   * @param {string} name
   */
  take(name) {
    if (this.#own.has(name) || this.isHeldElsewhere(name)) return false;
    this.hold(name);
    return true;
  }

  /**
   * Holds a lock, whoever else does.
   * @param {string} name
   */
  hold(name) {
    const released = new Promise((resolve) => this.#own.set(name, () => resolve(undefined)));
    navigator.locks?.request(name, { mode: "shared" }, () => released).catch(() => {});
  }

  /** @param {string} name */
  release(name) {
    this.#own.get(name)?.();
    this.#own.delete(name);
  }
}
