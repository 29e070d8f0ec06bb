// Downloads one compressed file of the site, and tries again until it has come whole.

/** @import { Bytes, Download } from "./site.d.ts" */

/** A connection that sends nothing for this long is given up. */
const STALL_MILLISECONDS = 20_000;
const FIRST_RETRY_MILLISECONDS = 1000;
const LAST_RETRY_MILLISECONDS = 10_000;

class Refusal extends Error {}

export class Transfer {
  /** The bytes that have come, of `size`. */
  received = 0;
  /**
   * Why the last try failed, as a message for the player.
   * @type {string | undefined}
   */
  failure;
  /** @type {Promise<Bytes> | undefined} */
  #contents;
  #url;

  /**
   * @param {Download} download
   * @param {URL} root
   */
  constructor({ url, size }, root) {
    this.#url = new URL(url, root);
    this.size = size;
  }

  /** Starts it, unless it has been started. */
  start() {
    this.#contents ??= this.#tryUntilWhole();
    return this.#contents;
  }

  async #tryUntilWhole() {
    for (let tries = 0; ; tries++) {
      try {
        // A damaged copy may have been cached.
        return await this.#tryOnce(tries === 0 ? "default" : "reload");
      } catch (error) {
        this.failure = error instanceof Refusal ? error.message : "A download failed or was cut short. Trying again.";
      }
      const wait = Math.min(FIRST_RETRY_MILLISECONDS * 2 ** tries, LAST_RETRY_MILLISECONDS);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  /** @param {RequestCache} cache */
  async #tryOnce(cache) {
    const abort = new AbortController();
    const abortLater = () => setTimeout(() => abort.abort(), STALL_MILLISECONDS);
    let timer = abortLater();
    this.received = 0;
    try {
      const response = await fetch(this.#url, { cache, signal: abort.signal });
      if (response.status === 404) {
        throw new Refusal("A file is gone from the site, which has probably been updated. Reload the page.");
      }
      if (!response.ok || !response.body) {
        throw new Refusal(`The site answered a download with error ${response.status}. Trying again.`);
      }
      const counter = new TransformStream({
        transform: (chunk, onward) => {
          clearTimeout(timer);
          timer = abortLater();
          this.received += chunk.length;
          this.failure = undefined;
          onward.enqueue(chunk);
        },
      });
      // The stream ends in a checksum, so a file that is cut short or damaged fails here.
      const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
      return new Uint8Array(await new Response(unpacked).arrayBuffer());
    } finally {
      clearTimeout(timer);
    }
  }
}

/**
 * The share of their bytes that some transfers have received, from 0 to 1.
 * @param {Transfer[]} transfers
 */
export function progressOf(transfers) {
  const received = transfers.reduce((sum, transfer) => sum + transfer.received, 0);
  const size = transfers.reduce((sum, transfer) => sum + transfer.size, 0);
  return Math.min(received / size, 1);
}

/** @param {Transfer[]} transfers */
export function failureOf(transfers) {
  return transfers.find((transfer) => transfer.failure)?.failure;
}
