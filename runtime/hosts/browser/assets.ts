/** Fetches the files that the build made: the runtime's parts and the bundled cartridges. */

export const DOWNLOAD_FAILURE = "could not be downloaded. Check the connection, and reload the page.";

const loading = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

/** The bytes at an address relative to the page. Each is fetched once, unless that fails. */
export function loadAsset(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = loading.get(url) ?? download(url);
  loading.set(url, bytes);
  return bytes;
}

/** Supplies a file that a self-contained page carries inside it. */
export function provideAsset(url: string, bytes: Uint8Array<ArrayBuffer>): void {
  loading.set(url, Promise.resolve(bytes));
}

async function download(url: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url);
    // Some hosts answer with the page itself for a file that they lack.
    if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw response;
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    loading.delete(url);
    throw new Error(`${url} ${DOWNLOAD_FAILURE}`);
  }
}
