// A question for the library, which may take long.

import { Background } from "#library.js";

/**
 * It has a worker to itself, so that asking again cancels only its own last answer.
 * @template T
 */
export class Question {
  /** @type {T | undefined} */
  answer;
  #worker = new Background();
  #onChange;

  /** @param {() => void} onChange told when an answer comes */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get busy() {
    return this.#worker.busy;
  }

  /** @param {(worker: Background) => Promise<T>} work */
  async ask(work) {
    this.forget();
    try {
      this.answer = await work(this.#worker);
    } finally {
      this.#onChange();
    }
  }

  cancel() {
    this.#worker.cancel();
  }

  forget() {
    this.cancel();
    this.answer = undefined;
  }
}
