/** @import {Anchor, Message, State, Thread} from "./api.js" */
import { byId, make } from "./dom.js";

/**
 * Returns the word for where a thread stands, which is also its class.
 * @param {State} state
 * @param {Thread} thread
 */
export function standing(state, thread) {
  if (thread.resolved) return "resolved";
  if (thread.orphaned) return "orphaned";
  if (state.pending.some((message) => message.thread === thread.id)) return "pending";
  return thread.messages.at(-1)?.role === "agent" ? "answered" : "open";
}

/** @param {State} state */
export function showHeader(state) {
  const file = state.source.replace(/.*[\\/]/, "");
  document.title = `${file} · undine review`;
  document.body.classList.toggle("closed", Boolean(state.closed));
  Object.assign(byId("file"), { textContent: file, title: state.source });
  byId("block").textContent = state.block === "diagram" ? "" : state.block;
  byId("revision").textContent = state.revision.slice(0, 7);
  byId("agent").className = state.waiting ? "waiting" : "";
  byId("agent").textContent = state.closed ? "Review closed" : state.waiting ? "Agent is waiting" : "No agent is waiting";
  const kept = state.revision ? " This is the last version that drew." : "";
  showProblem(state.source_error && `The source has an error.${kept}\n${state.source_error}`);
}

/** @param {string | null} text */
export function showProblem(text) {
  Object.assign(byId("problem"), { hidden: !text, textContent: text });
}

/**
 * Shows a line in the status bar.
 * @param {string} text
 */
export function notify(text, bad = false) {
  Object.assign(byId("notice"), { textContent: text, className: bad ? "bad" : "" });
}

/** @param {Anchor | undefined} selected */
export function showSelection(selected) {
  Object.assign(byId("mode"), selected ? { textContent: "VISUAL", className: "visual" } : { textContent: "NORMAL", className: "" });
  byId("selection").textContent = selected ? `${selected.label} · ${placeOf(selected)}` : "";
  byId("comment").hidden = !selected;
  Object.assign(byId("attach"), { disabled: !selected, textContent: selected ? `Attach to ${selected.label}` : "Nothing is selected" });
}

/** @param {Anchor} anchor */
function placeOf({ kind, line }) {
  const what = kind === "cluster" ? "group" : kind;
  return line ? `${what}, line ${line}` : what;
}

/** @param {State} state */
export function showOverview(state) {
  byId("empty").hidden = state.threads.length > 0;
  byId("threads").replaceChildren(...state.threads.toSorted((a, b) => a.resolved - b.resolved).map((thread) => {
    const last = thread.messages.at(-1);
    const word = standing(state, thread);
    const card = make("button", `thread ${word}`,
      make("b", "", thread.label), make("small", "", word), make("span", "muted", `${last?.author}: ${last?.content}`));
    card.dataset.thread = thread.id;
    return card;
  }));
}

/** What the list of messages was last made from. Making it again would lose the reader's place. */
let listed = "";

/**
 * @param {{label: string, anchor?: Anchor, thread?: Thread} | undefined} discussion
 * @param {string | undefined} current The id of the message to point out.
 */
export function showDiscussion(discussion, current) {
  byId("overview").hidden = Boolean(discussion);
  byId("discussion").hidden = !discussion;
  const { label = "", anchor, thread } = discussion ?? {};
  byId("subject").textContent = label;
  byId("place").textContent = anchor ? placeOf(anchor) : "no longer in the drawing";
  byId("orphan").hidden = !thread?.orphaned;
  Object.assign(byId("resolve"), { hidden: !thread, textContent: thread?.resolved ? "Reopen" : "Resolve" });

  const messages = thread?.messages ?? [];
  const wanted = `${thread?.id} ${messages.length} ${current}`;
  if (wanted === listed) return;
  listed = wanted;
  const cards = messages.map((message) => messageCard(message, message.id === current));
  byId("messages").replaceChildren(...cards);
  cards.at(messages.findIndex((message) => message.id === current))?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Message} message
 * @param {boolean} current
 */
function messageCard({ role, author, content, created }, current) {
  const when = new Date(created * 1000).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return make("article", `message ${role}${current ? " current" : ""}`, make("b", "", author), make("time", "", when), make("p", "", content));
}
