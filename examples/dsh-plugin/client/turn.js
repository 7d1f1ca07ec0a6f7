/* global h, openViewer, useRendering, useWords */
/* exported addTurnNode, addTurnTail */

// The row of a turn's diagrams, under its last message.

/** @typedef {{turn: number, calls: string[], diagrams: DSH.Diagram[], lastMessage: number, ended: boolean}} TurnState */

const turnKey = "undine-diagrams";

/** Folds the events of a turn into what mermaid_render has shown in it. */
const turnFold = {
  kind: turnKey,
  /** @param {DSH.Event} event */
  match({ type, data }) {
    if (type === "turn/start") return { id: String(data.turn), role: "start" };
    return ["tool/call", "tool/result", "assistant/message", "turn/end"].includes(type) ? { id: String(data.turn), role: "update" } : null;
  },
  /** @type {(context: unknown, match: {event: DSH.Event}) => TurnState} */
  start: (_, { event }) => ({ turn: event.data.turn, calls: [], diagrams: [], lastMessage: event.seq, ended: false }),
  /** @type {(context: {state: TurnState}, match: {event: DSH.Event}) => TurnState} */
  update({ state }, { event: { type, seq, data, surfaceOp = "append" } }) {
    if (surfaceOp !== "append") return state;
    if (type === "turn/end") return { ...state, ended: true };
    if (type === "assistant/message") return { ...state, lastMessage: seq };
    if (type === "tool/call") return data.name === "mermaid_render" ? { ...state, calls: [...state.calls, data.callId] } : state;
    const shown = typeof data.meta?.source === "string" && state.calls.includes(data.message.source.callId);
    return shown ? { ...state, diagrams: [...state.diagrams, data.meta] } : state;
  },
};

/** @param {{diagrams: DSH.Diagram[]}} props */
function TurnRow({ diagrams }) {
  const words = useWords();
  return diagrams.length > 0 && h("div", { className: "undine-row" },
    h("span", null, words.diagrams),
    h("div", null, diagrams.map((diagram, i) => h(Chip, { ...diagram, key: i, fallback: `${words.diagram} ${i + 1}` }))));
}

/** @param {DSH.Diagram & {fallback: string}} props */
function Chip({ source, title: caption, fallback }) {
  const picture = useRendering(source);
  const title = caption || picture?.title || fallback;
  return h("button", { type: "button", className: "undine-chip", title, onClick: () => openViewer({ source, title }) },
    picture?.url && h("img", { src: picture.url, alt: "", style: { background: picture.background } }),
    h("span", null, title));
}

/**
 * DSH 0.1 shows only one entry of its end-of-turn slot, so the row is a node of the
 * chat instead: after the last message, and before that slot, which sits 0.1 later.
 * @param {DSH.Context} ctx
 * @param {DSH.EventRegistry} events
 */
function addTurnNode(ctx, events) {
  events.register({
    ...turnFold,
    target: "chat",
    /** @param {{key: string, id: string, state?: TurnState, start: {location: unknown}}} context */
    buildViewNode: ({ key, id, state, start }) => (state?.ended && state.diagrams.length > 0
      ? { key, id, kind: turnKey, target: "chat", anchorSeq: state.lastMessage + 0.07, location: start.location, visibility: "visible", data: state.diagrams }
      : null),
  });
  ctx.slots.inject("conversation.chat.node", () => ctx.slots.register({ name: "conversation.chat.node", key: turnKey },
    ({ node }) => h(TurnRow, { diagrams: node.data })));
}

/**
 * From DSH 0.2 that slot is a list.
 * @param {DSH.Context} ctx
 * @param {DSH.EventRegistry} events
 */
function addTurnTail(ctx, events) {
  events.register({
    ...turnFold,
    /** @type {(context: {state?: TurnState}, scope: string) => object | null} */
    buildLocationData: ({ state }, scope) => (scope === "turn" && state ? { kind: "turn", turn: state.turn, key: turnKey, value: state.diagrams } : null),
  });
  ctx.slots.inject("conversation.chat.turnTail", () => ctx.slots.register({ name: "conversation.chat.turnTail", id: turnKey },
    ({ turn }) => h(TurnRow, { diagrams: turn.data.get(turnKey) ?? [] })));
}
