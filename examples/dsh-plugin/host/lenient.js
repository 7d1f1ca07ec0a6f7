// Ways to carry on when a part of the plugin cannot do its job.

/** How long a turn waits for the engine when it can do without the answer, in milliseconds. */
const patience = 10_000;

/** @param {string} message */
export function warn(message) {
  console.warn(`undine: ${message}`); // DSH's logger prints nothing unless a profile asks it to.
}

/**
 * Registers something under a name that another plugin may hold.
 * @param {string} what
 * @param {() => unknown} register
 * @returns {boolean} Whether the name is ours.
 */
export function claim(what, register) {
  try {
    register();
    return true;
  } catch (error) {
    warn(`${what} is left out; if an older Mermaid or visualize plugin holds the name, remove that plugin (${error})`);
    return false;
  }
}

/**
 * Returns a job's result, or the fallback if the job fails or takes too long.
 * @template T
 * @param {string} consequence What the warning says.
 * @param {T} fallback
 * @param {Promise<T>} job
 */
export async function orElse(consequence, fallback, job) {
  let timer;
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => (timer = setTimeout(reject, patience, new Error("timed out"))));
  try {
    return await Promise.race([job, late]);
  } catch (error) {
    warn(`${consequence} (${error})`);
    return fallback;
  } finally {
    clearTimeout(timer);
  }
}
