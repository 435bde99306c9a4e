/** The samples in fixtures/frozen: files as a release wrote them. Users have their like, so none is ever edited. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const FROZEN = fileURLToPath(new URL("../fixtures/frozen/", import.meta.url));

/** Gives a page's profile the database and the settings of a frozen dump. The page then has to be loaded again. */
export function restoreStorage(page, name) {
  const restore = (text) => {
    const revive = (_, value) => {
      const [type] = Object.keys(value ?? {});
      if (type !== "Int8Array" && type !== "Uint8Array") return value;
      return globalThis[type].from(atob(value[type]), (character) => character.charCodeAt(0));
    };
    const dump = JSON.parse(text, revive);
    localStorage.clear();
    Object.assign(localStorage, dump.localStorage);
    return new Promise((resolve) => {
      indexedDB.deleteDatabase("candybar");
      const request = indexedDB.open("candybar");
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("data");
        for (const [key, value] of Object.entries(dump.database)) store.put(value, key);
      };
      request.onsuccess = () => resolve(request.result.close());
    });
  };
  return page.evaluate(restore, readFileSync(FROZEN + name, "utf8"));
}
