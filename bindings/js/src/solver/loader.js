// Loads the WebAssembly, the books and the weights, each once. A load that fails is tried again by the next call.

import { MODULE, PARTS } from "./files.js";

/** This browser or this version of Node.js cannot run the solver, so trying again would not help. */
export class Unsupported extends Error {}

export class Loader {
  /** @type {Map<URL, Promise<any>>} */
  #loads = new Map();
  #fetch;

  /** @param {(url: URL) => Promise<Response>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** @returns {Promise<WebAssembly.Module>} */
  module() {
    return this.#load(MODULE, async (response) => {
      const bytes = await response.arrayBuffer();
      if (globalThis.WebAssembly?.validate(bytes)) return WebAssembly.compile(bytes);
      throw new Unsupported(`${MODULE} cannot be run here. The solver needs that file, and WebAssembly with SIMD.`);
    });
  }

  /**
   * @param {string} name One of the `PARTS`.
   * @returns {Promise<Uint8Array>}
   */
  part(name) {
    return this.#load(PARTS[name], async (response) => {
      // The build compresses these files, since hosts do not compress what they do not know. A damaged one throws here.
      const unpacking = (await response.blob()).stream().pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(unpacking).arrayBuffer());
    });
  }

  /**
   * @param {URL} url
   * @param {(response: Response) => Promise<unknown>} read
   */
  #load(url, read) {
    const loading = this.#loads.get(url) ?? this.#fetchAndRead(url, read);
    this.#loads.set(url, loading);
    return loading;
  }

  /**
   * @param {URL} url
   * @param {(response: Response) => Promise<unknown>} read
   */
  async #fetchAndRead(url, read) {
    try {
      const response = await this.#fetch(url);
      if (!response.ok) throw new Error(`status ${response.status}`);
      return await read(response);
    } catch (cause) {
      this.#loads.delete(url);
      throw cause instanceof Unsupported ? cause : new Error(`fourfold could not load ${url}`, { cause });
    }
  }
}
