import { LIMITS } from "../limits.ts";
import type { Character } from "../party/character.ts";
import type { Play } from "../play.ts";
import { type Refusal, refuse, refused } from "../refusal.ts";
import { findValue, fold } from "../text/names.ts";
import { anyOf, capitalise, figure } from "../text/words.ts";
import { gal, MOST_WATER } from "./measure.ts";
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

export function addWater(play: Play, holder: Holder, portion: Portion): Refusal | undefined {
  const before = totalWater(play.campaign);
  if (holder?.dead) return deadHolder(holder);
  if (before + portion.ounces > MOST_WATER) {
    return refuse(`A campaign holds at most ${figure(LIMITS.gallons)} gallons, and this one has ${gal(before)}.`);
  }
  pourIn(play.campaign, holder?.id ?? PARTY, portion);
  play.tell({ kind: "water-added", ...portion, ...about(holder), after: before + portion.ounces });
  return undefined;
}

export interface Taking {
  ounces: number;
  liquid?: Liquid | undefined;
  /** The skins or barrels go too, so a well no longer replaces them. */
  containers?: boolean | undefined;
}

export function removeWater(play: Play, holder: Holder, taking: Taking): Refusal | undefined {
  const taken = take(play, holder, taking);
  if (refused(taken)) return taken;
  const { ounces, liquid = "water" } = taking;
  play.tell({ kind: "water-removed", ounces, liquid, ...about(holder), after: totalWater(play.campaign) });
  return undefined;
}

export function giveWater(play: Play, from: Holder, to: Holder, taking: Taking): Refusal | undefined {
  if (from === to) return refuse(`${from?.name ?? "The party"} has that water already. Name someone else with to.`);
  if (to?.dead) return deadHolder(to);
  const taken = take(play, from, taking);
  if (refused(taken)) return taken;
  for (const portion of taken) pourIn(play.campaign, to?.id ?? PARTY, portion);
  play.tell({
    kind: "water-given",
    ounces: taking.ounces,
    ...about(from ?? to),
    from: from?.name ?? null,
    to: to?.name ?? null,
  });
  return undefined;
}

function take({ campaign }: Play, holder: Holder, { ounces, liquid, containers }: Taking): Portion[] | Refusal {
  const taken = pourOut(campaign, holder?.id ?? PARTY, ounces, liquid);
  if (ouncesIn(taken) < ounces) {
    const has = `${gal(ouncesIn(taken))}${liquid ? ` of ${liquid}` : ""}`;
    return refuse(
      `${holder?.name ?? "The party's stock"} has ${has}, not ${gal(ounces)}. /water status shows who holds what.`,
    );
  }
  const stock = stockOf(campaign, holder?.id ?? PARTY);
  if (stock && containers) stock.most -= ounces;
  return taken;
}

function about(holder: Holder): { who?: number; name?: string } {
  return holder ? { who: holder.id, name: holder.name } : {};
}

function deadHolder({ name }: Character): Refusal {
  return refuse(`${name} is dead, and can't hold water.`);
}
