import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TableSocket } from "./socket";

class QuietSocket {
  static readonly OPEN = 1;
  static latest: QuietSocket;
  readonly readyState = QuietSocket.OPEN;
  onmessage?: (event: { data: string }) => void;
  constructor() {
    QuietSocket.latest = this;
  }
  send() {}
  close() {}
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", QuietSocket);
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", new EventTarget());
});
afterEach(() => vi.useRealTimers());

/** A page that has just heard from its table, and whose requests take that long to be answered. */
function openPage(milliseconds: number) {
  const answer = () => new Promise((done) => setTimeout(done, milliseconds, { status: 200 }));
  vi.stubGlobal("fetch", vi.fn(answer));
  const closed = vi.fn();
  new TableSocket("ws://table", { opened() {}, heard() {}, closed });
  const pong = () => QuietSocket.latest.onmessage?.({ data: '{"type":"pong"}' });
  pong();
  return { closed, pong };
}

test("a silent socket is given up as soon as a later request is answered", async () => {
  const { closed } = openPage(50);
  await vi.advanceTimersByTimeAsync(2600);
  expect(closed).toHaveBeenCalledOnce();
});

test("that answer is enough to dial again, since each request may wait for a frozen node", async () => {
  openPage(50);
  const silent = QuietSocket.latest;
  await vi.advanceTimersByTimeAsync(2800);
  expect(QuietSocket.latest).not.toBe(silent);
  expect(fetch).toHaveBeenCalledOnce();
});

test("a slow network keeps its socket", async () => {
  const { closed, pong } = openPage(1400);
  await vi.advanceTimersByTimeAsync(2000 + 1400);
  pong();
  await vi.advanceTimersByTimeAsync(1900);
  expect(closed).not.toHaveBeenCalled();
});

test("with no answer at all, it is given up after four seconds", async () => {
  const { closed } = openPage(60_000);
  await vi.advanceTimersByTimeAsync(3900);
  expect(closed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(closed).toHaveBeenCalledOnce();
});
