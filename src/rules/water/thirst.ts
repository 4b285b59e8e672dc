import type { OpenCampaign } from "../campaign.ts";
import type { Kinds } from "../kinds.ts";
import type { Character } from "../party/character.ts";
import type { Scene } from "../play.ts";
import { ouncesIn, type Ration, type Sip } from "./stock.ts";

/** A character or an animal. */
export interface Drinker {
  id: number;
  name: string;
  sips: Sip[];
}

/** When there is too little, each queue is served before the next. Animals drink in full or not at all. */
export const QUEUE = { characters: 0, canWait: 1, animals: 2 } as const;

/** What one drinker wants today. All amounts are ounces. */
export interface Thirst<D extends Drinker = Drinker> {
  drinker: D;
  need: number;
  /** How much of the need their ration allows. */
  ration: number;
  /** Drunk on earlier days towards this same need. */
  banked: number;
  queue: (typeof QUEUE)[keyof typeof QUEUE];
  /** The lowest in a queue drinks first. */
  rank: number;
  /** Water is plentiful, so the need is met and no stock is touched. */
  atWell: boolean;
  /** They drink only by command, and are not topped up at midnight. */
  manual: boolean;
}

/** A thirst with its reasons and its future, for the status and the estimates. */
export interface Need extends Thirst {
  why: string[];
  /** Under the same orders they next drink `ounces` in `inDays`, and then `every` so many days. */
  later: { ounces: number; inDays: number; every: number };
}

export interface WaterRules<K extends Kinds = Kinds> {
  counted(campaign: OpenCampaign<K>): boolean;
  /** Whether midnight rolls dice that the table could throw instead. */
  rolled: boolean;
  poundsPerGallon(campaign: OpenCampaign<K>): number;
  /** Everyone who drinks: the day so far, with the orders in force for the rest of it. */
  needs(scene: Scene<K>): Need[];
}

export function drunkBy(thirst: Thirst): number {
  return thirst.banked + ouncesIn(thirst.drinker.sips);
}

export function rationOf(campaign: OpenCampaign, character: Character): Ration {
  return character.ration ?? campaign.ration;
}

/** `alternate` drinks in full after any short day, and nothing otherwise. */
export function allowance(ration: Ration, need: number, wasShort: boolean): number {
  if (ration === "alternate") return wasShort ? need : 0;
  if (ration === "half") return Math.ceil(need / 2);
  return ration === "full" ? need : 0;
}

/** The days after today, for a character who drinks daily. */
export function daily(ration: Ration, need: number, wasShort: boolean): Need["later"] {
  if (ration === "alternate") return { ounces: need, inDays: wasShort ? 2 : 1, every: 2 };
  return { ounces: allowance(ration, need, false), inDays: 1, every: 1 };
}
