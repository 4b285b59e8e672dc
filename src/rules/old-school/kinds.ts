import { z } from "zod";
import { conditionSchema, needFacts } from "../needs/kinds.ts";
import { type Orders, PURSUITS, type Switches } from "./orders.ts";

const minutes = z.int().min(0);

export const schemas = {
  state: z.object({
    /** The minutes spent on each thing since dawn. Foraging is part of travel. */
    today: z.record(z.enum(["travel", "forage", ...PURSUITS]), minutes),
    /** The minutes of travel since the last rest. */
    unrested: minutes,
  }),
  secret: z.object({}),
  condition: conditionSchema,
  fact: z.discriminatedUnion("kind", [
    ...needFacts,
    z.object({ kind: z.literal("old-school:spent"), on: z.enum(PURSUITS), minutes }),
    z.object({
      kind: z.literal("old-school:food-roll"),
      how: z.enum(["forage", "hunt"]),
      roll: z.int(),
      /** Null when nothing is found. */
      found: z.int().nullable(),
    }),
    z.object({ kind: z.literal("old-school:fatigued"), at: z.int(), penalty: z.int() }),
    z.object({ kind: z.literal("old-school:rested"), at: z.int() }),
    z.object({ kind: z.literal("old-school:ten-hours") }),
  ]),
};

export interface OldSchool {
  state: z.infer<typeof schemas.state>;
  secret: z.infer<typeof schemas.secret>;
  condition: z.infer<typeof schemas.condition>;
  orders: Orders;
  switches: Switches;
  fact: z.infer<typeof schemas.fact>;
}
