// The parts of DSH's host API that the plugin uses.

export interface Agent {
  session: { header: { cwd?: string } };
  steer(message: unknown): void;
}

export interface Execution {
  callId: string;
  rootCallId: string;
  token: symbol;
  agent?: Agent;
  signal: AbortSignal;
}

export interface Tool {
  name: string;
  description: string;
  parameters: object;
  timeoutMs?: number;
  isConcurrencySafe(): boolean;
  execute(args: any, exec: Execution): Promise<object>;
  presentCall?(args: any): object | undefined;
  output: {
    schema: object;
    render(args: any, value: any): { type: "text"; text: string }[];
    presentationMeta?(args: any, value: any): object;
  };
}

export interface Command {
  name: string;
  description: string;
  input: { hint: string };
  handler(call: { agent: Agent; rawInput: string }): { kind: "success"; text: string };
}

export interface Chunk {
  type: string;
  block?: { type: string; text: string };
}

export interface SettingsScope {
  get(): { inject?: boolean };
  update(patch: { inject: boolean }): Promise<unknown>;
}

interface Target {
  displayPath: string;
}

/** Services that not every profile or version has. */
interface Optional {
  commands: { register(command: Command): unknown };
  connection: { rpc: { handle(channel: string, handler: (endpoint: string, payload: any) => Promise<object>, options: object): unknown } };
  sandboxPolicy: { resolve(request: { session?: Agent["session"] }): { mode: string } };
  settings: { register?(namespace: string, schema: unknown): SettingsScope };
}

export interface Context {
  tools: {
    register(tool: Tool): unknown;
    execute(call: object): Promise<{ isError: boolean; error: { message: string } }>;
  };
  systemPrompt: {
    section(section: { name: string; order: number; text: string }): unknown;
    variable(name: string, value: () => string): unknown;
  };
  fs: {
    resolve(path: string, options: { cwd?: string; signal: AbortSignal }): Promise<Target>;
    stat(target: Target, signal: AbortSignal): Promise<{ type: string; size?: number } | undefined>;
    streamText(target: Target, signal: AbortSignal): Promise<AsyncIterable<string>>;
  };
  get<Name extends keyof Optional>(name: Name): Optional[Name] | undefined;
  inject<Name extends keyof Optional>(names: Name[], use: (services: Pick<Optional, Name>) => unknown): unknown;
  effect(start: () => () => unknown): unknown;
  on(event: "llm/stream", hook: (options: { purpose?: string }, next: () => AsyncIterable<Chunk>) => AsyncIterable<Chunk>): unknown;
  on(
    event: "system-prompt/assemble",
    hook: (assembly: { variables: Record<string, string> }, context: { agent?: Agent }, next: () => Promise<unknown>) => Promise<unknown>,
  ): unknown;
}
