// What the build generates from `bindings/wasm`.

export function initSync(options: { module: WebAssembly.Module }): void;

export type Listener = { isDue(): boolean; hear(update: string | undefined): boolean };

export class Answerer {
  supplyBook(file: Uint8Array): boolean;
  prepare(game: string, call: string): string;
  run(game: string, call: string, listener: Listener): string;
  answer(game: string, action: string, request: string, listener: Listener): string;
}
