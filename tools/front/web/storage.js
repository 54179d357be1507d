// What outlasts a reload. A browser may refuse to store anything, and the page then works without.

/** This tab's own copy comes first, so that two tabs do not play in each other's game. @param {string} key */
export function stored(key, ownFirst = false) {
  try {
    return JSON.parse((ownFirst && sessionStorage.getItem(key)) || localStorage.getItem(key) || "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function store(key, value) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(key, JSON.stringify(value));
  } catch {
    // It is still in the page.
  }
}
