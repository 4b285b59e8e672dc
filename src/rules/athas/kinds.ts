import { z } from "zod";
import { LIMITS } from "../limits.ts";
import type { Character } from "../party/character.ts";
import {
  animalSchema,
  balkSchema,
  caravanFacts,
  mishapFacts,
  seatFact,
  upkeepFacts,
  vehicleSchema,
} from "./caravan/schema.ts";
import { MOST_VEHICLES } from "./caravan/species.ts";
import { healingFacts, mealFacts, thirstFacts } from "./facts.ts";
import { ORDERS, type Orders } from "./orders.ts";
import type { Switches } from "./switches.ts";
import { travelFacts } from "./travel/facts.ts";
import {
  decreesSchema,
  dustFacts,
  exposureFacts,
  skyFacts,
  temperatureSchema,
  weatherSchema,
} from "./weather/schema.ts";

const [flag, tally] = [z.boolean(), z.int().min(0)];

/** The day so far. Each is true once it has held for any minute. */
const exertion = z.object({ active: flag, sunned: flag, activeByDay: flag, marchedByNight: flag });

const state = z.object({
  animals: z.array(animalSchema).max(LIMITS.animals),
  vehicles: z.array(vehicleSchema).max(MOST_VEHICLES),
  weather: weatherSchema,
  /** The weather that the GM has set for later today. */
  decrees: decreesSchema,
  day: z.object({
    herd: exertion,
    /** Minutes on the march, and whether any were of a long march. */
    marched: tally,
    long: flag,
    /** The mekillots that have ended the day's march. */
    balkers: z.array(z.int()).max(LIMITS.animals),
    /** The temperature by day, once the sun is up. */
    heat: temperatureSchema.nullable(),
  }),
  /** What keeps the party from moving, and whether the Gray Death blows, as the table was last told. */
  hindrance: z.string().nullable(),
  dust: flag,
  /** While the party is in a refuge from the dust, the activity that it will go back to. */
  refuge: z.enum(ORDERS.activity.values).nullable(),
});

const secret = z.object({
  /** The weather that the GM has set for later dates. */
  decrees: decreesSchema,
  siroccoEnds: z.int().nullable(),
  balks: z.array(balkSchema).max(LIMITS.animals),
});

const condition = z.object({
  today: exertion.extend({
    strained: flag,
    outOfBed: flag,
    dozedInSun: flag,
    forced: flag,
    /** Heat protection has halved the need for water. */
    thrifty: flag,
    maskWetted: flag,
  }),
  /** Minutes towards the next regenerated hit point. */
  mending: tally,
  /** A thri-kreen's week: the midnights still covered, those since passed dry, and the ounces drunk towards its gallon. */
  week: z.object({ covered: tally, dry: tally, banked: tally }),
  /** Some of the Con that is missing went to thirst. */
  parched: flag,
  /** Yesterday's rest in the sun did no good. */
  sleepless: flag,
  /** Heat protection holds off heat and cold until dawn. */
  shielded: flag,
  /** Forced marches: the days in a row, the penalty to attack, and whether a check has failed. */
  fatigue: z.object({ inARow: tally, penalty: tally, exhausted: flag }),
  /** Days in a row of long marches, and of nothing but kank honey. */
  longDays: tally,
  honeyDays: tally,
  /** The animal or vehicle that carries them. */
  seat: z.int().nullable(),
  /** In the Gray Death: when it next tells on them, and the checks made, which are null until breath runs out. */
  choking: z.object({ next: z.int(), checks: tally.nullable() }).nullable(),
});

const fact = z.discriminatedUnion("kind", [
  ...thirstFacts,
  ...healingFacts,
  ...mealFacts,
  ...travelFacts,
  ...skyFacts,
  ...exposureFacts,
  ...dustFacts,
  ...caravanFacts,
  seatFact,
  ...upkeepFacts,
  ...mishapFacts,
]);

export const schemas = { state, secret, condition, fact };

export interface Athas {
  state: z.infer<typeof state>;
  secret: z.infer<typeof secret>;
  condition: z.infer<typeof condition>;
  orders: Orders;
  switches: Switches;
  fact: z.infer<typeof fact>;
}

export type Athasian = Character<Athas>;
