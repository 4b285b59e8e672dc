import { clockTime, DAY, dayOf, type Minute, nextBeat, nextMidnight, timeOfDay, WATCH } from "../clock.ts";
import type { Kinds } from "../kinds.ts";
import { sumOf } from "../lists.ts";
import type { Scene } from "../play.ts";
import type { Refusal } from "../refusal.ts";
import { ordinal } from "../text/words.ts";
import type { Moon } from "./moons.ts";

/** A month or a festival. */
export interface Month {
  name: string;
  days: number;
  festival?: boolean;
}

/** A watch on which someone may stand guard. It begins `from` minutes past midnight, and lasts four hours. */
export interface GuardWatch {
  from: number;
  night: boolean;
}

/** How years are numbered and divided, for a program that keeps its own calendar. */
export interface Reckoning {
  /** The number of the year that day 0 opens, and what is written before and after such a number. */
  firstYear: number;
  prefix: string;
  postfix: string;
  /** From that year on, over and over. */
  yearNames: readonly string[];
  /** `from` is a day of the year, from 1. */
  seasons: readonly { from: number; name: string }[];
}

/** Six watches from midnight, of which the first two and the last are by night. */
export const SIX_WATCHES = {
  guardWatches: [0, 1, 2, 3, 4, 5].map((index) => ({ from: index * WATCH, night: index < 2 || index === 5 })),
  dayEnd: nextMidnight,
  watchEnd: (minute) => nextBeat(minute, WATCH),
  watchName: (minute) => `${ordinal(Math.floor(timeOfDay(minute) / WATCH) + 1)} watch`,
} satisfies Partial<Calendar>;

/** Every `day` here is counted from the epoch, and every answer takes constant time. */
export interface Calendar<K extends Kinds = Kinds> {
  start: Minute;
  /** The first and last days that can be named. */
  span: readonly [number, number];
  moons: readonly Moon[];
  /** Absent where there are no years. */
  reckoning?: Reckoning;
  /** In the order that they are numbered. */
  guardWatches: readonly GuardWatch[];
  /** Where `/advance-day` stops: the first end of a day after this minute. */
  dayEnd(minute: Minute): Minute;
  /** Where `/advance-watch` stops. */
  watchEnd(minute: Minute): Minute;
  /** What this part of the day is called, as in "3rd watch". */
  watchName(minute: Minute): string;
  /** Every year has these months, and day 0 opens a year. A calendar with no years has none. */
  months(switches: K["switches"]): readonly Month[];
  /** The names of the days of the week. Day 0 has the first. */
  weekdays(switches: K["switches"]): readonly string[];
  /** The 12 of "Day 12 is over". */
  dayNumber(day: number): number;
  /** As people say it: "12 Dominary, Year of Priest's Defiance". */
  name(day: number, switches: K["switches"]): string;
  /** Short, and read back as the same day from any other: "12 Dominary FY 1". */
  exact(day: number, switches: K["switches"]): string;
  /** What the year is called under a month's name, if there are years. */
  yearName(day: number, switches: K["switches"]): string;
  /** All that `/date` says of a day, but for its moons. */
  describe(day: number, switches: K["switches"]): string[];
  /** Reads the setting's own forms, from lower-case text. Undefined when the text is none of them. */
  read(text: string, today: number, switches: K["switches"]): number | Refusal | undefined;
  /** Lookups to suggest, the first few of which also show how to type a date. */
  examples(switches: K["switches"]): readonly string[];
}

export function exactDate(minute: Minute, { setting, campaign }: Scene): string {
  return setting.calendar.exact(dayOf(minute), campaign.switches);
}

export function dateAndTime(minute: Minute, scene: Scene): string {
  return `${exactDate(minute, scene)}, ${clockTime(minute)}`;
}

/** The day of play in which a minute falls. Where days begin at dawn, the small hours belong to the day before. */
export function dayOfPlay(minute: Minute, { setting }: Scene): number {
  return dayOf(setting.calendar.dayEnd(minute) - DAY);
}

export interface MonthAndDay {
  month: Month;
  /** From 1. */
  date: number;
}

/** `dayOfYear` is counted from 0. */
export function monthAt(months: readonly Month[], dayOfYear: number): MonthAndDay {
  let date = dayOfYear + 1;
  for (const month of months) {
    if (date <= month.days) return { month, date };
    date -= month.days;
  }
  throw new RangeError(`The year has no day ${dayOfYear}`);
}

export function totalDays(months: readonly Month[]): number {
  return sumOf(months, (month) => month.days);
}

export function daysBefore(months: readonly Month[], month: Month): number {
  return totalDays(months.slice(0, months.indexOf(month)));
}
