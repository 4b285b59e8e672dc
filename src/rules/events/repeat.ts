import { z } from "zod";
import { daysBefore, type Month, monthAt, totalDays } from "../calendar/calendar.ts";
import { DAY, dayOf, type Minute, mod, timeOfDay } from "../clock.ts";
import type { Scene } from "../play.ts";
import { type Refusal, refuse, refused } from "../refusal.ts";
import { fold, tidy } from "../text/names.ts";
import { readQuantity } from "../text/quantity.ts";
import { anyOf, clip, count } from "../text/words.ts";

const UNITS = ["day", "week", "month", "year"] as const;
type Unit = (typeof UNITS)[number];
const ADVERBS: Record<Unit, string> = { day: "daily", week: "weekly", month: "monthly", year: "yearly" };
const LONGEST = 9999;

export const repeatSchema = z.object({ every: z.int().min(1).max(LONGEST), unit: z.enum(UNITS) });
export type Repeat = z.infer<typeof repeatSchema>;

function monthsOf({ setting, campaign }: Scene): readonly Month[] {
  return setting.calendar.months(campaign.switches);
}

function yearLength(scene: Scene): number {
  return totalDays(monthsOf(scene));
}

function unitsOf(scene: Scene): readonly Unit[] {
  return monthsOf(scene).length > 0 ? UNITS : ["day", "week"];
}

export function repeatExamples(scene: Scene): string[] {
  return [...unitsOf(scene).map((unit) => ADVERBS[unit]), "every 10 days"];
}

/** Reads `weekly`, `every month`, `every other day` or `10 days`. */
export function readRepeat(typed: string, scene: Scene): Repeat | Refusal {
  const text = tidy(typed)
    .toLowerCase()
    .replace(/^(every|each|once an?) /, "")
    .replace(/^other /, "2 ")
    .replace(/^annual(ly)?$/, "yearly");
  const quantity = readQuantity(text, "");
  const { value: every, unit: word } = refused(quantity) ? { value: 1, unit: fold(text) } : quantity;
  const unit = unitsOf(scene).find((each) => [each, `${each}s`, ADVERBS[each]].includes(word || "day"));
  if (unit && Number.isInteger(every) && every >= 1 && every <= LONGEST) return { every, unit };
  return refuse(`This calendar has no repeat "${clip(tidy(typed), 60)}". Try ${anyOf(repeatExamples(scene))}.`);
}

export function repeatInWords({ every, unit }: Repeat): string {
  return every === 1 ? ADVERBS[unit] : `every ${count(every, unit)}`;
}

export function checkRepeat(scene: Scene, first: Minute, { unit }: Repeat): Refusal | undefined {
  if (unit !== "month") return undefined;
  const { month } = monthAt(monthsOf(scene), mod(dayOf(first), yearLength(scene)));
  return month.festival ? refuse(`${month.name} is a festival, in no month. Repeat it yearly, or by days.`) : undefined;
}

/** The first repeat at or after `minute`, which is later than `first`. It takes constant time. */
export function firstRepeatFrom(scene: Scene, first: Minute, { every, unit }: Repeat, minute: Minute): Minute {
  const year = yearLength(scene);
  if (unit === "month" && year > 0) return firstMonthlyFrom(scene, first, every, minute);
  const { setting, campaign } = scene;
  const days = unit === "week" ? setting.calendar.weekdays(campaign.switches).length : unit === "year" ? year : 1;
  const period = every * Math.max(1, days) * DAY;
  return first + Math.ceil((minute - first) / period) * period;
}

/** The same date in later months. Festivals are passed over. */
function firstMonthlyFrom(scene: Scene, first: Minute, every: number, minute: Minute): Minute {
  const [months, year] = [monthsOf(scene), yearLength(scene)];
  const starts = months.filter(({ festival }) => !festival).map((month) => daysBefore(months, month));
  const monthNumber = (day: number): number =>
    Math.floor(day / year) * starts.length + starts.findLastIndex((start) => start <= mod(day, year));
  const startOf = (month: number): number =>
    Math.floor(month / starts.length) * year + (starts[mod(month, starts.length)] ?? 0);

  const firstMonth = monthNumber(dayOf(first));
  const date = dayOf(first) - startOf(firstMonth);
  const repeat = (times: number): Minute => (startOf(firstMonth + times * every) + date) * DAY + timeOfDay(first);
  const times = Math.floor((monthNumber(dayOf(minute)) - firstMonth) / every);
  return repeat(times) >= minute ? repeat(times) : repeat(times + 1);
}
