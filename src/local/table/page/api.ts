import type { Answer, Hints, Press } from "../protocol.ts";

export const GONE = "Waterskin isn't answering. Start it again with npm start: all that it has answered is saved.";

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that commands run in the order typed and an older view never replaces a newer. */
function ask(seat: string, path: string, request?: RequestInit): Promise<Answer> {
  const answer = queue
    .then(() => fetch(`/api/${seat}/${path}`, request))
    .then((response): Promise<Answer> => response.json())
    .catch(() => ({ error: GONE }));
  queue = answer;
  return answer;
}

export function look(seat: string): Promise<Answer> {
  return ask(seat, "view");
}

export function sendLine(seat: string, line: string, files: readonly File[] = []): Promise<Answer> {
  const body = new FormData();
  body.set("line", line);
  for (const file of files) body.append("files[]", file);
  return ask(seat, "line", { method: "POST", body });
}

export function sendPress(seat: string, press: Press): Promise<Answer> {
  return ask(seat, "press", { method: "POST", body: JSON.stringify(press) });
}

export function joinSample(seat: string): Promise<Answer> {
  return ask(seat, "sample", { method: "POST" });
}

/** Nothing, if they can't be had: a line can be typed without them. */
export function fetchHints(seat: string, line: string): Promise<Hints | undefined> {
  return fetch(`/api/${seat}/hints?${new URLSearchParams({ line })}`)
    .then((response): Promise<Hints> | undefined => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}
