/** @import {Drawing, Message, State} from "./api.js" */
import { call } from "./api.js";
import { Canvas } from "./canvas.js";
import { byId, cycle } from "./dom.js";
import { notify, showDiscussion, showHeader, showOverview, showSelection, standing } from "./panel.js";

const draft = /** @type {HTMLTextAreaElement} */ (byId("draft"));

/** What the reader is looking at, and all that they can do. */
export class Viewer {
  canvas = new Canvas();
  /** @type {"dark" | "light"} */
  #scheme = "dark";
  /** @type {Drawing | undefined} */
  #drawing;
  /** @type {string | undefined} The key of the selected part. */
  #selected;
  /** @type {{anchor: string, label: string, thread?: string} | undefined} The open discussion. */
  #open;
  /** @type {string | undefined} The id of the message that m and M went to. */
  #message;
  #query = "";
  /** Whether matches are marked. The query outlasts that, for n and N. */
  #highlight = false;
  /** @type {Map<string, string>} Unsent text, by anchor. */
  #drafts = new Map();
  #posting = false;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {State} state */
  async update(state) {
    if (state.revision !== this.#drawing?.revision) await this.redraw();
    if (state.threads.find((thread) => thread.id === this.#open?.thread)?.messages.length !== this.#thread()?.messages.length) {
      this.#message = undefined; // A new message is the one to show.
    }
    this.state = state;
    showHeader(state);
    showOverview(state);
    this.#show();
  }

  async redraw() {
    this.#drawing = await call("drawing");
    this.#paint();
  }

  switchScheme() {
    document.documentElement.dataset.scheme = this.#scheme = this.#scheme === "dark" ? "light" : "dark";
    this.#paint();
  }

  #paint() {
    if (this.#drawing) this.canvas.show(this.#drawing, this.#scheme, this.#selected ?? this.canvas.middle());
    this.#show();
  }

  #show() {
    const { state, canvas } = this;
    if (!this.#anchor(this.#selected)) this.#selected = undefined;
    const thread = this.#thread();
    if (this.#open && thread) Object.assign(this.#open, { thread: thread.id, anchor: thread.anchor, label: thread.label });
    const anchor = thread?.orphaned ? undefined : this.#anchor(this.#open?.anchor);
    showSelection(this.#anchor(this.#selected));
    showDiscussion(this.#open && { label: this.#open.label, anchor, thread }, this.#message);
    canvas.mark("selected", [this.#selected]);
    canvas.mark("match", this.#matches());
    canvas.badge(state.threads.filter((t) => !t.orphaned)
      .map((t) => ({ anchor: t.anchor, thread: t.id, state: standing(state, t), count: t.messages.length })));
  }

  /** @param {string | undefined} key */
  #anchor(key) {
    return this.state.anchors.find((anchor) => anchor.key === key);
  }

  #thread() {
    const open = this.#open;
    return open && this.state.threads.find((t) => open.thread ? t.id === open.thread : t.anchor === open.anchor && !t.orphaned);
  }

  /** The parts in source order. The first anchor is the whole diagram. */
  #parts() {
    return this.state.anchors.slice(1).sort((a, b) => a.line - b.line);
  }

  /** @param {{anchor: string, label: string, thread?: string} | undefined} discussion */
  #discuss(discussion) {
    if (this.#open) this.#drafts.set(this.#open.anchor, draft.value);
    this.#open = discussion;
    draft.value = this.#drafts.get(discussion?.anchor ?? "") ?? "";
  }

  /**
   * Selects a part or nothing. An orphaned discussion stays open, to be attached.
   * @param {string | undefined} key
   */
  select(key, reveal = true) {
    if (key !== this.#open?.anchor && !this.#thread()?.orphaned) this.#discuss(undefined);
    this.#selected = key;
    this.#show();
    if (key && reveal) this.canvas.reveal(key);
  }

  escape() {
    this.#discuss(undefined);
    this.#selected = this.#message = undefined;
    this.#highlight = false;
    notify("");
    this.#show();
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  move(dx, dy) {
    if (this.#open && dy) {
      byId("messages").scrollBy(0, dy * 60);
    } else if (this.#selected) {
      const keys = this.#parts().map((part) => part.key);
      this.select(this.canvas.neighbour(this.#selected, dx, dy) ?? cycle(keys, this.#selected, dx + dy));
    } else {
      this.canvas.view.panBy(-80 * dx, -80 * dy);
    }
  }

  /** Returns the keys of the parts that match, with whole labels and ids first. */
  #matches() {
    const query = this.#query.trim().toLowerCase().replace(/\s*(-+>+|→)\s*/, " → ");
    if (!query || !this.#highlight) return [];
    return this.#parts().flatMap(({ key, label, kind }) => {
      // An edge's ends count only in a search with an arrow, or every edge of a node would match.
      const labelOnly = kind === "edge" && !query.includes("→");
      const id = key.startsWith("revision:") ? "" : key.replace(/^\w+:/, "");
      const texts = (labelOnly ? [label.replace(/^.*?(: |$)/, "")] : [label, id]).map((text) => text.toLowerCase());
      return texts.some((text) => text.includes(query)) ? [{ key, rank: texts.includes(query) ? 0 : 1 }] : [];
    }).sort((a, b) => a.rank - b.rank).map(({ key }) => key);
  }

  /** @param {string} query */
  search(query) {
    this.#query = query;
    this.#highlight = true;
    this.#show();
    notify(query ? `Matches: ${this.#matches().length}` : "");
  }

  /** @param {number} step */
  nextMatch(step, fromStart = false) {
    this.#highlight = true;
    const matches = this.#matches();
    const key = cycle(matches, fromStart ? undefined : this.#selected, step);
    if (!key) throw new Error(this.#query ? `Nothing matches ${this.#query}` : "Search with / first");
    this.select(key);
    notify(`Match ${matches.indexOf(key) + 1} of ${matches.length}`);
  }

  /** @param {number} step */
  nextMessage(step) {
    const messages = this.state.threads.flatMap((thread) => thread.messages).sort((a, b) => a.seq - b.seq);
    const message = cycle(messages, messages.find(({ id }) => id === this.#message), step);
    if (!message) throw new Error("There are no messages yet");
    this.openThread(message.thread, message.id);
    notify(`Message ${messages.indexOf(message) + 1} of ${messages.length}`);
  }

  /**
   * @param {string} id
   * @param {string} [message]
   */
  openThread(id, message) {
    const thread = this.state.threads.find((t) => t.id === id);
    if (!thread) return;
    this.#discuss({ anchor: thread.anchor, label: thread.label, thread: id });
    this.#message = message;
    this.#selected = thread.orphaned || thread.anchor === "diagram" ? undefined : thread.anchor;
    this.#show();
    if (this.#selected) this.canvas.reveal(this.#selected);
  }

  /** @param {string} [key] By default the open discussion, or else the selection. */
  comment(key) {
    if (key || !this.#open) {
      const anchor = this.#anchor(key ?? this.#selected);
      if (!anchor) throw new Error("Select a part first, or press ;c for the whole diagram");
      this.#discuss({ anchor: anchor.key, label: anchor.label });
      if (anchor.key === "diagram") this.#selected = undefined;
    }
    this.#show();
    draft.focus();
  }

  /** Sends the draft, which stays in place if that fails. */
  async post() {
    const open = this.#open, content = draft.value;
    if (!open || !content.trim() || this.#posting) return;
    this.#posting = true;
    try {
      /** @type {Message} */
      const message = await call("comment", { thread: open.thread, anchor: open.anchor, content });
      this.#drafts.delete(open.anchor);
      if (this.#open === open) draft.value = draft.value.replace(content, "");
      open.thread = message.thread;
      notify("");
    } finally {
      this.#posting = false;
    }
  }

  resolve() {
    const thread = this.#needThread();
    return call("resolve", { thread: thread.id, resolved: !thread.resolved });
  }

  attach() {
    if (!this.#selected) throw new Error("Select the part to attach the conversation to");
    return call("attach", { thread: this.#needThread().id, anchor: this.#selected });
  }

  #needThread() {
    const thread = this.#thread();
    if (!thread) throw new Error("Open a conversation first");
    return thread;
  }
}
