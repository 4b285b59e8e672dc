import { z } from "zod";
import { dateAndTime, exactDate } from "../calendar/calendar.ts";
import type { Minute } from "../clock.ts";
import { eachFact, type Narrator } from "../narration.ts";
import type { Scene } from "../play.ts";
import { type Repeat, repeatInWords, repeatSchema } from "./repeat.ts";

const planned = { title: z.string(), on: z.int(), timed: z.boolean(), repeat: repeatSchema.nullable() };

export const eventFacts = [
  z.object({ kind: z.literal("event-added"), ...planned }),
  z.object({ kind: z.literal("event-skipped"), ...planned }),
  z.object({ kind: z.literal("event-removed"), title: z.string() }),
  z.object({ kind: z.literal("event"), title: z.string(), at: z.int(), timed: z.boolean() }),
] as const;

export function eventDate(minute: Minute, timed: boolean, scene: Scene): string {
  return (timed ? dateAndTime : exactDate)(minute, scene);
}

export function andThen(repeat: Repeat | null): string {
  return repeat ? `, then ${repeatInWords(repeat)}` : "";
}

/** Each event halts its run, so there are never many to sum up. */
export const eventNarrator: Narrator = eachFact<typeof eventFacts>({
  "event-added": ({ title, on, timed, repeat }, scene) =>
    `📅 “${title}” is set for ${eventDate(on, timed, scene)}${andThen(repeat)}.`,
  "event-skipped": ({ title, on, timed, repeat }, scene) =>
    `⏭️ Skipped “${title}”, due ${eventDate(on, timed, scene)}${andThen(repeat)}.`,
  "event-removed": ({ title }) => `📅 “${title}” is called off.`,
  event: ({ title, at, timed }, scene) => `📅 ${eventDate(at, timed, scene)}: ${title}`,
});
