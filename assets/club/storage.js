// What stays in this browser. A private window or a full disk may refuse, and the page then works without it.

const PREFIX = "ringside:";

/** @param {string} key @returns {unknown} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether it was kept. @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key @param {() => void} listener */
export function whenAnotherTabKeeps(key, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}
