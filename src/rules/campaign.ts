import { z } from "zod";
import { someValuesSchema, valuesSchema } from "./declarations.ts";
import { encounterSchema } from "./encounters.ts";
import { eventsSchema } from "./events/event.ts";
import { foodSchema } from "./food.ts";
import { rosterSchema } from "./guard.ts";
import { houseOf } from "./house.ts";
import type { Kinds } from "./kinds.ts";
import { LIMITS } from "./limits.ts";
import { type Character, characterSchema, nameSchema } from "./party/character.ts";
import { type Leg, routeSchema } from "./road/route.ts";
import { type Run, runSchema } from "./run.ts";
import type { Setting } from "./setting.ts";
import { timersSchema } from "./timers.ts";
import { delveSchema } from "./turns.ts";
import { rationSchema, stockSchema } from "./water/stock.ts";

const openSchema = z.object({
  name: nameSchema,
  setting: z.string(),
  minute: z.int(),
  /** Ids are never reused, since the dice and the log are keyed by them. */
  nextId: z.int().positive(),
  /** The House numbers that the GM has replaced. */
  house: z.record(z.string(), z.string()),
  ration: rationSchema,
  stocks: z.array(stockSchema).max(LIMITS.characters + 1),
  food: foodSchema,
  route: routeSchema.nullable(),
  /** Null for the usual one. */
  roster: rosterSchema.nullable(),
  events: eventsSchema,
  timers: timersSchema,
  delve: delveSchema.nullable(),
  /** The lasting dangers that have halted a run already. */
  warned: z.array(z.string()),
});

const secretSchema = z.object({
  seed: z.string().regex(/^[0-9a-f]{32}$/),
  salts: z.array(z.object({ from: z.int(), to: z.int(), salt: z.int() })),
  encounters: z.array(encounterSchema).max(LIMITS.events),
  events: eventsSchema,
});

/** All that the players may know. Public views and estimates take this type, so a leak fails to compile. */
export interface OpenCampaign<K extends Kinds = Kinds> extends z.infer<typeof openSchema> {
  switches: K["switches"];
  orders: K["orders"];
  characters: Character<K>[];
  paused: Run<K> | null;
  state: K["state"];
}

export interface Secret<K extends Kinds = Kinds> extends z.infer<typeof secretSchema> {
  state: K["secret"];
}

export interface Campaign<K extends Kinds = Kinds> extends OpenCampaign<K> {
  secret: Secret<K>;
}

export function campaignSchema(setting: Setting): z.ZodType<Campaign> {
  const someOrders = someValuesSchema(setting.orders);
  const character = characterSchema.extend({ orders: someOrders.nullable(), condition: setting.schemas.condition });
  const someRules = someValuesSchema(houseOf(setting));
  const isGround = ({ ground }: Leg): boolean => someOrders.safeParse(ground).success;
  return openSchema.extend({
    house: openSchema.shape.house.refine((house) => someRules.safeParse(house).success),
    route: routeSchema.refine(({ legs, behind }) => [...legs, ...behind].every(isGround)).nullable(),
    switches: valuesSchema(setting.switches),
    orders: valuesSchema(setting.orders),
    characters: z.array(character).max(LIMITS.characters),
    paused: runSchema.extend({ orders: someOrders }).nullable(),
    state: setting.schemas.state,
    secret: secretSchema.extend({ state: setting.schemas.secret }),
  });
}

export function blankSecret<K extends Kinds>(setting: Setting<K>, seed: string): Secret<K> {
  return { seed, salts: [], encounters: [], events: [], state: setting.blank().secret };
}

export function takeId(campaign: OpenCampaign): number {
  return campaign.nextId++;
}
