// The addresses of the server's files and socket, and trying again.

const RETRY_AFTER = [300, 1000, 3000];

/** The release that this page belongs to. */
export const VERSION = document.documentElement.dataset.version;

/** The address of a file of this release. @param {string} path */
export const asset = (path) => new URL(`static/${VERSION}/${path}`, document.baseURI).href;

export const openSocket = () => new WebSocket(new URL("ws", document.baseURI).href.replace(/^http/, "ws"));

/**
 * Calls `load` again after each failure, for a few seconds. Rejects as the last call does.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function retrying(load) {
  for (const pause of RETRY_AFTER) {
    try {
      return await load();
    } catch {
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return load();
}
