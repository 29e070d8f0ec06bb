// What the page itself shows: a cover with progress or a message, and passing notices. All of it is set as plain text.

const NOTICE_MILLISECONDS = 12_000;

/** @typedef {[label: string, action: () => void]} Choice */

/** @type {Choice} */
export const RELOAD = ["Reload", () => location.reload()];

/** Once a fault has been shown, nothing replaces it. */
let isFinal = false;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Covers the canvas.
 * @param {string} message
 * @param {Choice[]} choices
 */
export function showCover(message, choices = []) {
  if (isFinal) return;
  element("cover").hidden = false;
  element("progress").hidden = true;
  element("message").textContent = message;
  element("details").textContent = "";
  const buttons = choices.map(([label, action]) => {
    const button = document.createElement("button");
    button.textContent = label;
    button.addEventListener("click", action);
    return button;
  });
  element("choices").replaceChildren(...buttons);
}

/**
 * Shows a bar on the cover.
 * @param {number} share From 0 to 1.
 * @param {string} details
 */
export function showProgress(share, details) {
  if (isFinal) return;
  element("progress").hidden = false;
  element("progress").setAttribute("value", String(share));
  element("details").textContent = details;
}

export function hideCover() {
  element("cover").hidden = !isFinal;
}

/**
 * Covers the canvas for good.
 * @param {string} message
 * @param {string} details
 * @param {Choice[]} choices
 */
export function showFault(message, details, choices) {
  if (isFinal) return;
  showCover(message, choices);
  element("details").textContent = details;
  isFinal = true;
}

/**
 * Shows a message over the top of the canvas, until it is clicked or has had its time.
 * @param {string} message
 */
export function notify(message) {
  const notices = element("notices");
  if ([...notices.children].some((notice) => notice.textContent === message)) return;
  const notice = document.createElement("p");
  notice.textContent = message;
  notice.addEventListener("click", () => notice.remove());
  notices.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}
