// The packed plugin has the WebAssembly build and its loader in this folder.
export * from "../../../cmd/undine-wasm/undine.js";
