import { orElse } from "./lenient.js";

/**
 * Repairs the diagrams of each assistant message. DSH builds the message from the
 * chunks that end its blocks, so the chat, the history and headless output all get
 * the same text, while the deltas still stream at once.
 * @param {Pick<import("./dsh.js").Context, "on">} ctx
 * @param {import("./engine.js").Engine} engine
 */
export function addGate(ctx, engine) {
  /** @param {AsyncIterable<import("./dsh.js").Chunk>} chunks */
  async function* guard(chunks) {
    for await (const chunk of chunks) {
      const block = chunk.type === "block-end" ? chunk.block : undefined;
      if (block?.type === "text" && /mermaid/i.test(block.text)) {
        const text = await orElse("a message passes unchecked", block.text, engine.gate(block.text));
        yield { ...chunk, block: { ...block, text } };
      } else {
        yield chunk;
      }
    }
  }
  // A request with a purpose is for a title or a summary, not for a message.
  ctx.on("llm/stream", (options, next) => (options.purpose ? next() : guard(next())));
}
