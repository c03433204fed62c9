/** A link's line to the server. Requests go one at a time, so states arrive in order. */

/** @import {State} from "./types.js" */
import { ApiError, get, post } from "../site/api.js";

const RETRY_MS = { first: 500, longest: 10_000 };
const SILENCE_MS = 50_000; // the server pings more often than this

export class Connection {
  #path;
  #onState;
  #onLine;
  #told = 0;
  #step = -1;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #retryMs = RETRY_MS.first;

  /** @param {string} token @param {(state: State) => void} onState @param {(live: boolean) => void} onLine */
  constructor(token, onState, onLine) {
    this.#path = `/api/matches/${encodeURIComponent(token)}`;
    this.#onState = onState;
    this.#onLine = onLine;
  }

  async open() {
    await this.#inTurn(() => this.#fetch());
    this.#listen();
  }

  /** Makes a change. If the match has moved on, it catches up before it throws. @param {string} verb @param {object} body */
  send(verb, body) {
    return this.#inTurn(async () => {
      try {
        return this.#receive(await post(`${this.#path}/${verb}?since=${this.#told}`, body));
      } catch (error) {
        if (error instanceof ApiError && error.status === 409) await this.#fetch();
        throw error;
      }
    });
  }

  /** Null if the match has left that step. @param {number} step @param {object} query */
  look(step, query) {
    return this.#inTurn(async () => (step === this.#step ? post(`${this.#path}/look`, query) : null));
  }

  /** @returns {Promise<string>} */
  log() {
    return get(`${this.#path}/log`);
  }

  /** @template Result @param {() => Promise<Result>} request */
  #inTurn(request) {
    const result = this.#queue.then(request);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #fetch() {
    this.#receive(await get(`${this.#path}?since=${this.#told}`));
  }

  /** @param {State} state */
  #receive(state) {
    this.#told = state.remarks_from + state.remarks.length;
    this.#step = state.step;
    this.#onState(state);
    return state;
  }

  #listen() {
    const socket = new WebSocket(new URL(`${this.#path}/live`, location.href.replace(/^http/, "ws")));
    const done = new AbortController();
    /** @type {number | null} */
    let heard = null;
    const drop = () => {
      if (done.signal.aborted) return;
      done.abort();
      clearTimeout(watchdog);
      socket.close();
      this.#onLine(false);
      setTimeout(() => this.#listen(), this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, RETRY_MS.longest);
    };
    let watchdog = setTimeout(drop, SILENCE_MS);
    /** @param {MessageEvent} message */
    const hear = (message) => {
      const { step, ping } = JSON.parse(message.data);
      // The same step twice means that someone has come or gone.
      const otherNews = heard === null || (step === heard && !ping);
      heard = step;
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, SILENCE_MS);
      this.#retryMs = RETRY_MS.first;
      this.#onLine(true);
      this.#inTurn(async () => (otherNews || step > this.#step) && this.#fetch()).catch(drop);
    };
    socket.addEventListener("message", hear, { signal: done.signal });
    socket.addEventListener("close", drop);
  }
}
