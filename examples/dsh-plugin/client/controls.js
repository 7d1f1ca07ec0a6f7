/* global h, React, useWords */
/* exported Bar, CopyButton, DownloadLink, button */

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {object} [attributes]
 */
function button(label, onClick, attributes) {
  return h("button", { type: "button", className: "undine-button", onClick, ...attributes }, label);
}

/** @param {{title: string, children?: import("react").ReactNode}} props */
function Bar({ title, children }) {
  return h("div", { className: "undine-bar" }, h("span", { className: "undine-title", title }, title), children);
}

/** @param {{text: string, label: string}} props */
function CopyButton({ text, label }) {
  const words = useWords();
  const [outcome, setOutcome] = React.useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(words.copied);
    } catch {
      setOutcome(words.copyFailed);
    }
    setTimeout(setOutcome, 1500, "");
  }
  return button(outcome || label, copy);
}

/** @param {{url: string, title: string}} props */
function DownloadLink({ url, title }) {
  return h("a", { className: "undine-button", href: url, download: `${title.slice(0, 80)}.svg` }, useWords().download);
}
