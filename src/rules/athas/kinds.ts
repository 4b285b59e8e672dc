import { z } from "zod";
import type { Character } from "../party/character.ts";
import { healingFacts, thirstFacts } from "./facts.ts";
import type { Orders } from "./orders.ts";
import type { Switches } from "./switches.ts";

export const schemas = {
  state: z.object({}),
  secret: z.object({}),
  condition: z.object({
    /** The day so far. Each is true once it has held for any minute. */
    today: z.object({ active: z.boolean(), sunned: z.boolean(), strained: z.boolean(), outOfBed: z.boolean() }),
    /** Minutes towards the next regenerated hit point. */
    mending: z.int().min(0),
    /** A thri-kreen's week: the midnights still covered, those since passed dry, and the ounces drunk towards its gallon. */
    week: z.object({ covered: z.int().min(0), dry: z.int().min(0), banked: z.int().min(0) }),
  }),
  fact: z.discriminatedUnion("kind", [...thirstFacts, ...healingFacts]),
};

export interface Athas {
  state: z.infer<typeof schemas.state>;
  secret: z.infer<typeof schemas.secret>;
  condition: z.infer<typeof schemas.condition>;
  orders: Orders;
  switches: Switches;
  fact: z.infer<typeof schemas.fact>;
}

export type Athasian = Character<Athas>;
