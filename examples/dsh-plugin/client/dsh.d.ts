// The parts of DSH's browser API that the plugin uses, and the types that its scripts share.

/** The text of style.css, which the pack command supplies. */
declare const styleSheet: string;

/** DSH's `require`, for the modules that its page shares. */
declare function fromPage(name: "react"): typeof import("react");
declare function fromPage(name: "react-dom"): { createPortal(child: unknown, container: Element, key?: number): import("react").ReactPortal };
declare function fromPage(name: "react-dom/client"): { createRoot(container: Element): { render(child: unknown): void; unmount(): void } };

declare namespace DSH {
  interface Diagram {
    source: string;
    title?: string;
  }

  /** A drawn diagram has a url, and any other a problem. */
  interface Picture {
    url?: string;
    title?: string;
    background?: string;
    problem?: string;
  }

  /** A tool call, which has a kind once it has a result. */
  interface ToolBlock {
    kind?: "tool-result";
    call?: { argsRaw: string };
    content: { text?: string }[];
    isError?: boolean;
    meta?: any;
  }

  interface Event {
    type: string;
    seq: number;
    surfaceOp?: unknown;
    data: any;
  }

  interface EventRegistry {
    register(definition: object): unknown;
  }

  /** Services that not every version has. */
  interface Optional {
    conversationEvents: EventRegistry;
    uiConversation: { events?: EventRegistry };
    sidebarRight: { openResource(address: string): void };
    sidebarRightTabs: { register(type: object): () => void };
  }

  interface Context {
    connection: {
      rpc: {
        call(channel: string, endpoint: string, payload: object, signal?: AbortSignal): Promise<{ ok: true; value: any } | { ok: false; error: { message: string } }>;
      };
    };
    slots: {
      inject(slot: string, register: () => unknown): void;
      register(options: object, component: (props: any) => unknown): unknown;
    };
    get(name: keyof Optional): unknown;
    inject<Name extends keyof Optional>(names: Name[], use: (child: Context & Pick<Optional, Name>) => void): unknown;
    effect(start: () => () => unknown): unknown;
  }
}
