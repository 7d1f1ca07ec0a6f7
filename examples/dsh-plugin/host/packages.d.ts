// Packages that DSH supplies to a plugin.

declare module "@deepseek-ai/dsh-fs" {
  export class FsError extends Error {
    constructor(message: string, code: string);
  }
}

declare module "@deepseek-ai/dsh-llm" {
  export function createUserMessage(message: { content: object[]; source: { kind: "user" } }): unknown;
}

declare module "@deepseek-ai/schemastery" {
  const z: { object(fields: object): unknown; boolean(): { default(value: boolean): unknown } };
  export default z;
}
