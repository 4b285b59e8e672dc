import { LIMITS } from "../limits.ts";
import type { Character } from "../party/character.ts";
import type { Play } from "../play.ts";
import { type Refusal, refuse, refused } from "../refusal.ts";
import { findValue, fold } from "../text/names.ts";
import { anyOf, capitalise, figure, spoken } from "../text/words.ts";
import { gal, MOST_WATER, readWater } from "./measure.ts";
import { LIQUIDS, type Liquid, ouncesIn, PARTY, type Portion, pourIn, pourOut, stockOf, totalWater } from "./stock.ts";

/** A character, or the party. */
export type Holder = Character | undefined;

const NO_SUBSTITUTE = /\b(blood|sap|honey)\b/;
const OTHER_NAMES = new Map([["fruit juice", "juice"]]);

export function readLiquid(typed: string): Liquid | Refusal {
  const text = fold(typed);
  const liquid = findValue(OTHER_NAMES.get(text) ?? typed, "liquid", LIQUIDS);
  const [useless] = NO_SUBSTITUTE.exec(text) ?? [];
  if (!refused(liquid) || !useless) return liquid;
  return refuse(
    `${capitalise(useless)} is no substitute for water: it does nothing against thirst. Only ${anyOf(LIQUIDS)} will do.`,
  );
}

export interface Amount {
  /** Infinite for `all`. */
  ounces: number;
  liquid?: Liquid | undefined;
}

/** Reads `2 barrels`, `3 skins of wine` or `all`. */
export function readAmount(typed: string): Amount | Refusal {
  const [, measure = typed, named] = /^(.+) of (?!an? )(.+)$/i.exec(typed) ?? [];
  const liquid = named === undefined || fold(named) === "it" ? undefined : readLiquid(named);
  if (refused(liquid)) return liquid;
  const ounces = /^(all|everything)$/i.test(measure) ? Number.POSITIVE_INFINITY : readWater(measure);
  return refused(ounces) ? ounces : { ounces, liquid };
}

export function addWater(play: Play, holder: Holder, { ounces, liquid = "water" }: Amount): Refusal | undefined {
  const before = totalWater(play.campaign);
  if (holder?.dead) return deadHolder(holder);
  if (!Number.isFinite(ounces)) return refuse("Say how much, such as 2 barrels. At a well, use /water fill.");
  if (before + ounces > MOST_WATER) {
    return refuse(`A campaign holds at most ${figure(LIMITS.gallons)} gallons, and this one has ${gal(before)}.`);
  }
  pourIn(play.campaign, holder?.id ?? PARTY, { liquid, ounces });
  play.tell({ kind: "water-added", portions: [{ liquid, ounces }], ...about(holder), after: before + ounces });
  return undefined;
}

/** With `containers`, the skins or barrels go too, so a well no longer replaces them. */
export function removeWater(play: Play, holder: Holder, amount: Amount, containers = false): Refusal | undefined {
  const portions = take(play, holder, amount);
  if (refused(portions)) return portions;
  if (containers) shrink(play, holder, ouncesIn(portions));
  play.tell({ kind: "water-removed", portions, ...about(holder), after: totalWater(play.campaign) });
  return undefined;
}

export function giveWater(play: Play, from: Holder, to: Holder, amount: Amount): Refusal | undefined {
  if (from === to) return refuse(`${from?.name ?? "The party"} has that water already. Name someone else with to.`);
  if (to?.dead) return deadHolder(to);
  const portions = take(play, from, amount);
  if (refused(portions)) return portions;

  const room = (): number => stockOf(play.campaign, to?.id ?? PARTY)?.most ?? 0;
  const roomBefore = room();
  for (const portion of portions) pourIn(play.campaign, to?.id ?? PARTY, portion);
  // What the receiver has no skins for comes in the giver's, or else a well would multiply it.
  shrink(play, from, room() - roomBefore);
  play.tell({ kind: "water-given", portions, ...about(from ?? to), from: from?.name ?? null, to: to?.name ?? null });
  return undefined;
}

function take({ campaign }: Play, holder: Holder, { ounces, liquid }: Amount): Portion[] | Refusal {
  const taken = pourOut(campaign, holder?.id ?? PARTY, ounces, liquid);
  const all = !Number.isFinite(ounces);
  if (all ? taken.length > 0 : ouncesIn(taken) === ounces) return taken;
  const has = `${gal(ouncesIn(taken))}${liquid ? ` of ${spoken(liquid)}` : ""}${all ? "" : `, not ${gal(ounces)}`}`;
  return refuse(`${holder?.name ?? "The party's stock"} has ${has}. /water status shows who holds what.`);
}

function shrink({ campaign }: Play, holder: Holder, ounces: number): void {
  const stock = stockOf(campaign, holder?.id ?? PARTY);
  if (stock) stock.most -= ounces;
}

function about(holder: Holder): { who?: number; name?: string } {
  return holder ? { who: holder.id, name: holder.name } : {};
}

function deadHolder({ name }: Character): Refusal {
  return refuse(`${name} is dead, and can't hold water.`);
}
