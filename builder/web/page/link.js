// The socket to the host. It comes back by itself, and takes the seat again.

import { recall, remember } from "./memory.js";

const PING_MS = 2000;
const SILENCE_MS = 5500;
const RETRY_MS = 700;
const SEAT = `seat ${location.pathname}`;
/** @type {Record<number, string>} */
const ENDINGS = {
  4000: "The host has closed the room. Thank you for playing!",
  4001: "You are playing in another tab. Reload this one to play here.",
};
const LOST = "The connection was lost. Try again.";

export class Link {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** @type {PhoneScreen | null} */
    this.screen = null;
    this.isUp = false;
    /** Why it will not come back. */
    this.ending = "";
    this.heardAt = 0;
    this.count = 0;
    /** @type {PhoneScreen | null} The screen that this socket's changes apply to. */
    this.received = null;
    this.isGreeting = false;
    /** @type {Map<number, {text: string, answer: (why: string) => void}>} */
    this.unanswered = new Map();
    this.socket = this.open();
    setInterval(() => this.check(), PING_MS);
    document.addEventListener("visibilitychange", () => this.check());
    addEventListener("online", () => this.check());
    addEventListener("storage", () => this.greet());
  }

  /**
   * Resolves to why it was refused, or to "". One that is already on its way is not sent twice.
   * @param {Message} message
   * @returns {Promise<string>}
   */
  send(message) {
    const text = JSON.stringify(message);
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.resolve(LOST);
    const isRepeat = [...this.unanswered.values()].some((each) => each.text === text);
    if (isRepeat && message.do !== "score") return new Promise(() => {});
    this.socket.send(JSON.stringify({ ...message, n: ++this.count }));
    return new Promise((answer) => this.unanswered.set(this.count, { text, answer }));
  }

  open() {
    const socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    this.heardAt = Date.now();
    this.received = null;
    socket.onopen = () => this.greet();
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = (event) => this.drop(ENDINGS[event.code] ?? "");
    return socket;
  }

  /** Also when another tab has joined: two tabs are one player. */
  async greet() {
    const secret = recall(SEAT);
    if (!secret || this.isGreeting || this.received?.secret) return;
    this.isGreeting = true;
    const why = await this.send({ do: "hello", secret });
    if (why && why !== LOST && !this.received?.secret) remember(SEAT, "");
    this.isGreeting = false;
    if (why !== LOST) this.show();
  }

  /** @param {{answers: Array<[number, string]>, changes: Array<[Array<string | number>, any]>}} news */
  hear(news) {
    this.heardAt = Date.now();
    for (const [path, value] of news.changes) this.received = withValue(this.received, path, value);
    for (const [number, why] of news.answers) {
      this.unanswered.get(number)?.answer(why);
      this.unanswered.delete(number);
    }
    if (!this.isGreeting && news.changes.length) this.show();
  }

  show() {
    if (this.received?.secret && this.received.secret !== this.screen?.secret) {
      remember(SEAT, this.received.secret);
    }
    this.screen = this.received;
    this.isUp = true;
    this.changed();
  }

  /** A phone that was locked has lost its socket, though nothing says so. */
  check() {
    if (this.ending || !this.socket.onclose) return;
    if (Date.now() - this.heardAt > SILENCE_MS) this.drop("");
    else this.send({ do: "ping" });
  }

  /** @param {string} ending */
  drop(ending) {
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.unanswered.forEach((each) => each.answer(LOST));
    this.unanswered.clear();
    this.isUp = false;
    this.ending = ending;
    if (!ending) setTimeout(() => (this.socket = this.open()), RETRY_MS);
    this.changed();
  }
}

/**
 * A copy, so that the screen before can still be compared with it.
 * @param {any} whole
 * @param {Array<string | number>} path
 * @param {any} value
 * @returns {any}
 */
function withValue(whole, path, value) {
  if (!path.length) return value;
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[path[0]] = withValue(whole[path[0]], path.slice(1), value);
  return copy;
}
