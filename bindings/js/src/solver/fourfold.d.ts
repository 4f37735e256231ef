// What the build generates from `bindings/wasm`.

export function initSync(options: { module: WebAssembly.Module }): void;

export class Answerer {
  supplyBook(file: Uint8Array): boolean;
  answer(
    game: string,
    action: string,
    request: string,
    listener: { isDue(): boolean; hear(update: string | undefined): boolean },
  ): string;
}
