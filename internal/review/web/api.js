/**
 * @typedef {{key: string, label: string, line: number, kind: string}} Anchor
 * @typedef {{seq: number, id: string, thread: string, role: string, author: string, content: string, created: number}} Message
 * @typedef {{id: string, anchor: string, label: string, line: number, resolved: number, orphaned: boolean, messages: Message[]}} Thread
 * @typedef {{revision: string, dark: string, light: string, groups: Record<string, number[] | null>}} Drawing
 * @typedef {object} State
 * @property {string} source
 * @property {string} block
 * @property {number} closed
 * @property {string} revision
 * @property {string | null} source_error
 * @property {Anchor[]} anchors
 * @property {Thread[]} threads
 * @property {Message[]} pending
 * @property {boolean} waiting
 * @property {string} tag
 */

/**
 * Calls the server: a GET, or a POST if there is a body.
 * @param {string} path
 * @param {object} [body]
 */
export async function call(path, body) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "X-Review-Token": location.hash.slice(1) },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error("the review's server has stopped; open the review again to go on");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}
