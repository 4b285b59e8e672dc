import { z } from "zod";
import { DAY, dayOf, type Minute } from "../clock.ts";
import { LIMITS } from "../limits.ts";
import type { Scene } from "../play.ts";
import { firstRepeatFrom, repeatSchema } from "./repeat.ts";

export const TITLE_LENGTH = 100;

/** An event has no id, so that a secret one leaves no gap in any numbering. */
export const eventSchema = z.object({
  title: z.string().min(1).max(TITLE_LENGTH),
  first: z.int(),
  /** Whether it has a time of day. Without one it comes as its day begins. */
  timed: z.boolean(),
  repeat: repeatSchema.nullable(),
  /** Null once it has passed. It is kept, for the calendar and for a date that is corrected back. */
  next: z.int().nullable(),
});
export type GameEvent = z.infer<typeof eventSchema>;

/** Soonest first, and those that have passed last. */
export const eventsSchema = z.array(eventSchema).max(LIMITS.events);

export interface Occurrence {
  title: string;
  at: Minute;
  /** Counted from the epoch. */
  day: number;
  timed: boolean;
}

/** The first time that it comes at or after this minute, if it ever does. */
export function occurrenceFrom(
  scene: Scene,
  { first, repeat }: Pick<GameEvent, "first" | "repeat">,
  minute: Minute,
): Minute | null {
  if (first >= minute) return first;
  return repeat && firstRepeatFrom(scene, first, repeat, minute);
}

/** The public events from one day to another, both included, in order of time and with every repeat. */
export function eventsInDays(scene: Scene, firstDay: number, lastDay: number): Occurrence[] {
  const occurrences: Occurrence[] = [];
  for (const event of scene.campaign.events) {
    let at = occurrenceFrom(scene, event, firstDay * DAY);
    while (at !== null && dayOf(at) <= lastDay) {
      occurrences.push({ title: event.title, at, day: dayOf(at), timed: event.timed });
      at = occurrenceFrom(scene, event, at + 1);
    }
  }
  return occurrences.sort((a, b) => a.at - b.at);
}
