// What this browser remembers. One that refuses storage remembers until the page is closed.

/** @type {Map<string, string>} */
const inPage = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? inPage.get(key) ?? "";
  } catch {
    return inPage.get(key) ?? "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  inPage.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // It is still in the page.
  }
}
