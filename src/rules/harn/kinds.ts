import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { conditionSchema, needFacts } from "../needs/kinds.ts";
import type { Orders, Switches } from "./orders.ts";
import { CLOUDS, DIRECTIONS, FALLS, ROWS, TEMPERATURES, WINDS } from "./weather/table.ts";

const tally = z.int().min(0);
const row = z.int().min(1).max(ROWS);
const force = tally.max(WINDS.length - 1);

const weatherSchema = z.object({
  temperature: z.enum(TEMPERATURES),
  from: z.enum(DIRECTIONS),
  force,
  cloud: z.enum(CLOUDS),
  fall: z.enum(FALLS).nullable(),
  hail: z.boolean(),
});
export type Weather = z.infer<typeof weatherSchema>;

/** What the GM has set for one day, over whatever is rolled. */
const decreeSchema = z.object({
  day: z.int(),
  temperature: z.enum(TEMPERATURES).optional(),
  force: force.optional(),
  sky: z.enum([...CLOUDS, ...FALLS]).optional(),
});
export type Decree = z.infer<typeof decreeSchema>;

export const schemas = {
  state: z.object({
    /** The marker. */
    row,
    /** This watch, as the table gave it and as it is. */
    rolled: weatherSchema,
    weather: weatherSchema,
    /** The watches in a row, before this one, of any rain and of steady rain. */
    wet: z.object({ rain: tally, steady: tally }),
    /** The first minute of the next watch to be checked for an encounter. */
    nextCheck: z.int(),
    /** The watches of the latest forced march, and the end of the last of them. */
    forced: z.object({ watches: tally, until: z.int() }),
  }),
  secret: z.object({ decrees: z.array(decreeSchema).max(LIMITS.days) }),
  condition: conditionSchema,
  fact: z.discriminatedUnion("kind", [
    ...needFacts,
    z.object({
      kind: z.literal("harn:weather"),
      at: z.int(),
      weather: weatherSchema,
      /** Null when the weather is the GM's. */
      marker: z.object({ sides: z.int(), roll: z.int(), row }).nullable(),
    }),
    /** A watch begins to be played. Its weather was rolled, and told, when the clock got there. */
    z.object({ kind: z.literal("harn:watch"), at: z.int(), weather: weatherSchema }),
    z.object({ kind: z.literal("harn:decreed"), decree: decreeSchema }),
    z.object({ kind: z.literal("harn:forced"), watches: z.int() }),
    z.object({ kind: z.literal("harn:stuck"), why: z.string() }),
  ]),
};

export interface Harn {
  state: z.infer<typeof schemas.state>;
  secret: z.infer<typeof schemas.secret>;
  condition: z.infer<typeof schemas.condition>;
  orders: Orders;
  switches: Switches;
  fact: z.infer<typeof schemas.fact>;
}
