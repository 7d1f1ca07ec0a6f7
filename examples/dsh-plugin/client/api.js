/* global fromPage */
/* exported h, React, askHost, connect, usePage, useRendering */

// What the parts of the browser half share: React, the host's half, and the page's theme and language.

const React = fromPage("react");
const h = React.createElement;

/** @type {DSH.Context["connection"]} */
let hostConnection;

/** @param {DSH.Context["connection"]} connection */
function connect(connection) {
  hostConnection = connection;
}

/**
 * @param {"render" | "guidance"} endpoint
 * @param {object} payload
 * @param {AbortSignal} [signal]
 */
async function askHost(endpoint, payload, signal) {
  const answer = await hostConnection.rpc.call("/undine", endpoint, payload, signal);
  if (!answer.ok) throw new Error(answer.error.message);
  return answer.value;
}

/** @param {() => void} changed */
function watchPage(changed) {
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { attributeFilter: ["lang"] });
  observer.observe(document.body, { attributeFilter: ["data-ds-dark-theme"] });
  return () => observer.disconnect();
}

/**
 * Follows a fact about the page.
 * @template T
 * @param {() => T} read
 */
function usePage(read) {
  return React.useSyncExternalStore(watchPage, read);
}

/**
 * Draws a diagram to suit the page. The picture is an image, in which nothing can run or load.
 * @param {string} source
 * @returns {DSH.Picture | undefined}
 */
function useRendering(source) {
  const theme = usePage(() => (document.body.hasAttribute("data-ds-dark-theme") ? "dark" : "default"));
  const [picture, setPicture] = React.useState(/** @type {DSH.Picture | undefined} */ (undefined));
  React.useEffect(() => {
    const stop = new AbortController();
    const now = new Date();
    const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    askHost("render", { source, look: { theme, today } }, stop.signal)
      .catch((error) => ({ svg: "", diagnostics: [{ message: error.message }] }))
      .then(({ svg, title, background, diagnostics: [first] }) => {
        if (stop.signal.aborted) return;
        if (svg) setPicture({ url: `data:image/svg+xml,${encodeURIComponent(svg)}`, title, background });
        else setPicture({ problem: first.line ? `${first.line}:${first.column}: ${first.message}` : first.message });
      });
    return () => stop.abort();
  }, [source, theme]);
  return picture;
}
