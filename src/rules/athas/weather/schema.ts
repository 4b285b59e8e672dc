import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { check, conChangeSchema, member } from "../facts.ts";
import { TEMPERATURES, WINDS } from "./tables.ts";

export const temperatureSchema = z.enum(TEMPERATURES);
const windSchema = z.enum(WINDS);
const twoDice = z.int().min(2).max(12);

/** The weather of this day or night. What the GM has set lies over the dice, which are kept. */
export const weatherSchema = z.object({
  temperature: temperatureSchema,
  wind: windSchema,
  temperatureRoll: twoDice,
  windRoll: twoDice,
  temperatureSet: z.boolean(),
  windSet: z.boolean(),
});
export type Weather = z.infer<typeof weatherSchema>;

/** The GM's weather for the day or night that begins at `from`. Null leaves it to the dice. */
const decreeSchema = z.object({
  from: z.int(),
  temperature: temperatureSchema.nullable(),
  wind: windSchema.nullable(),
});
export type Decree = z.infer<typeof decreeSchema>;
export const decreesSchema = z.array(decreeSchema).max(LIMITS.events);

const effectSchema = z.enum(["none", "harmless", "slows", "stops"]);
export type WindEffect = z.infer<typeof effectSchema>;

export const skyFacts = [
  z.object({
    kind: z.literal("athas:weather"),
    at: z.int(),
    temperature: temperatureSchema,
    wind: windSchema,
    effect: effectSchema,
  }),
  decreeSchema.extend({ kind: z.literal("athas:weather-set") }),
  /** Always confided. `roll` is null in the Valley, where no die is thrown. */
  z.object({ kind: z.literal("athas:sirocco"), roll: z.int().nullable(), ends: z.int() }),
] as const;

export const exposureFacts = [
  z.object({ kind: z.literal("athas:heat-protection"), ...check }),
  conChangeSchema.extend({
    kind: z.literal("athas:exposed"),
    ...member,
    felt: temperatureSchema,
    rule: z.string(),
    damage: z.int(),
  }),
] as const;

export const dustFacts = [
  z.object({ kind: z.literal("athas:dust-rose"), at: z.int(), ash: z.boolean() }),
  z.object({ kind: z.literal("athas:dust-settled"), at: z.int() }),
  z.object({ kind: z.literal("athas:masks-given"), names: z.array(z.string()).max(LIMITS.characters) }),
  z.object({ kind: z.literal("athas:mask-wetted"), ...member, ounces: z.int(), left: z.int() }),
  z.object({ kind: z.literal("athas:choking"), ...member, turns: z.int(), dryMask: z.boolean() }),
  z.object({ kind: z.literal("athas:gasping"), ...member }),
  z.object({ kind: z.literal("athas:breath-check"), ...check }),
  z.object({ kind: z.literal("athas:refuge"), taken: z.boolean() }),
] as const;
