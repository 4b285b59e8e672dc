import { type Hours, type Minute, nextMidnight, touches } from "../clock.ts";
import { isPresent } from "../party/character.ts";
import { ordersOf, type Scene } from "../play.ts";
import type { Procedure } from "../setting.ts";
import type { Athas, Athasian } from "./kinds.ts";
import { type Orders, shelterOf } from "./orders.ts";

export const DAYLIGHT: Hours = [6, 18];
export const MARCHING_HOURS: Hours = [7, 17];

export type Today = Athas["condition"]["today"];

export function freshDay(): Today {
  return { active: false, sunned: false, strained: false, outOfBed: false };
}

/** Adds to a day's tally the minutes from `from` up to `to`, spent under these orders. */
function spend(today: Today, { run }: Scene<Athas>, orders: Orders, from: Minute, to: Minute): Today {
  const turn = run?.turn;
  const shelter = shelterOf(orders);
  const marching = !turn && orders.activity === "travel" && touches(MARCHING_HOURS, from, to);
  const working = !turn && orders.activity === "work";
  const active = turn ? turn !== "rest" : marching || working;
  // A building or a cave can't be taken along.
  const shaded = marching ? shelter === "shade" || shelter === "argosy" : shelter !== "none";
  today.active ||= active;
  today.sunned ||= !shaded && touches(DAYLIGHT, from, to);
  today.strained ||= working || turn === "combat";
  today.outOfBed ||= active || shelter !== "building";
  return today;
}

/** The day so far, with the orders in force for the rest of it. */
export function expectedDay(scene: Scene<Athas>, character: Athasian): Today {
  const { minute } = scene.campaign;
  return spend({ ...character.condition.today }, scene, ordersOf(scene, character), minute, nextMidnight(minute));
}

/** A whole day under the orders in force. */
export function usualDay(scene: Scene<Athas>, character: Athasian): Today {
  return spend(freshDay(), scene, ordersOf(scene, character), 0, nextMidnight(0));
}

/** Keeps each character's tally, for midnight to judge. */
export const tally: Procedure<Athas> = {
  elapse(play, to) {
    for (const character of play.campaign.characters) {
      if (isPresent(character))
        spend(character.condition.today, play, ordersOf(play, character), play.campaign.minute, to);
    }
  },
};
