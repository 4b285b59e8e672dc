import { z } from "zod";
import { declare } from "../declarations.ts";
import type { Kinds } from "../kinds.ts";
import type { Character } from "../party/character.ts";

export const NEEDS = ["food", "water", "sleep"] as const;
export type DailyNeed = (typeof NEEDS)[number];

const tally = z.int().min(0);

export const conditionSchema = z.object({
  /** The days in a row that each need has gone unmet, which is also the Con that it has cost. */
  unmet: z.object({ food: tally, water: tally, sleep: tally }),
  /** The night so far: the watches stood, by when each ended, and the minutes spent active. */
  night: z.object({ watches: z.array(tally).max(3), active: tally }),
});

const settled = {
  who: z.int(),
  name: z.string(),
  need: z.enum(NEEDS),
  con: z.object({ from: z.int(), to: z.int() }),
};

export const needFacts = [
  z.object({ kind: z.literal("needs:eaten"), before: z.int(), after: z.int(), short: z.int() }),
  z.object({ kind: z.literal("needs:unmet"), ...settled, why: z.string() }),
  /** Told only when a penalty lifts. */
  z.object({ kind: z.literal("needs:met"), ...settled }),
] as const;

export const WATER_ORDER = declare({
  about: "Carried, or plentiful at a well or a stream",
  values: ["carried", "plentiful"],
  initial: "carried",
});

/** What a setting must have to keep the daily needs. */
export interface Needy extends Kinds {
  condition: z.infer<typeof conditionSchema>;
  orders: { activity: string; water: typeof WATER_ORDER.initial };
  switches: { supplies: "on" | "off" };
}

export type NeedFact = z.infer<(typeof needFacts)[number]>;
export type Traveller = Character<Needy>;
