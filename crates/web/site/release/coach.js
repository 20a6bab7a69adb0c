// The page's end of the AI worker, which starts when it is first asked something.

/** How long a coach that could not fetch the network is kept, before a new one tries again. */
const RETRY_MILLIS = 5_000;

export class RemoteCoach {
  /** @type {Worker | null} */
  #worker = null;
  #lacksNetwork = false;
  #lastReply = 0;
  #waiting = 0;
  #send;
  #words;

  /**
   * @param {(event: GameEvent) => void} send
   * @param {() => Words} words
   */
  constructor(send, words) {
    this.#send = send;
    this.#words = words;
  }

  /** @param {unknown} question */
  ask(question) {
    // Never in the middle of a review, whose moves must all be judged by one coach.
    const isIdle = this.#waiting === 0 && performance.now() - this.#lastReply > RETRY_MILLIS;
    if (this.#lacksNetwork && isIdle) this.#stop();
    this.#worker ??= this.#start();
    this.#waiting++;
    this.#worker.postMessage(JSON.stringify(question));
  }

  #start() {
    const worker = new Worker(new URL("coach-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => this.#hear(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ failure: this.#words().noWorker });
    };
    return worker;
  }

  /** @param {CoachReply} reply */
  #hear(reply) {
    if ("failure" in reply) {
      this.#stop();
      this.#send({ ThinkingFailed: reply.failure ?? this.#words().noWorker });
      return;
    }
    if ("progress" in reply) {
      this.#send({ Thought: JSON.parse(reply.progress) });
      return;
    }
    this.#waiting--;
    this.#lastReply = performance.now();
    this.#send({ Thought: JSON.parse(reply.answer) });
    if (reply.lacksNetwork && !this.#lacksNetwork) {
      this.#lacksNetwork = true;
      this.#send({ Failed: this.#words().noNetwork });
    }
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#lacksNetwork = false;
    this.#waiting = 0;
  }
}
