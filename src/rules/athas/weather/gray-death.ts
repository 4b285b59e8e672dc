import { type Minute, NEVER, TURN } from "../../clock.ts";
import { orderParty } from "../../orders.ts";
import { isPresent } from "../../party/character.ts";
import { die } from "../../party/fall.ts";
import { type Halt, ordersOf, type Play, type Scene } from "../../play.ts";
import { type Offer, type Refusal, refuse } from "../../refusal.ts";
import type { Procedure } from "../../setting.ts";
import { GALLON } from "../../water/measure.ts";
import { draw, totalWater, withinReach } from "../../water/stock.ts";
import type { Athas, Athasian } from "../kinds.ts";
import { hasGear } from "../kit.ts";
import { isAtWell } from "../orders.ts";
import { shelterAt } from "../travel/hours.ts";
import { isDusty } from "./wind.ts";

/** To keep a mask damp for a day. */
export const MASK_WATER = { usual: GALLON / 2, large: 2 * GALLON } as const;
/** Each Con check after the first is this much harder than the last. */
export const CHECK_STEP = 2;

const MASK_EVERYONE: Offer = { label: "Mask everyone", command: "mask-everyone" };
const TAKE_REFUGE: Offer = { label: "Take refuge", command: "take-refuge" };
const ONE_TURN: Offer = { label: "One turn", command: "turn", options: { action: "rest" } };

/** `dry-mask` is one that there is water for. */
type Air = "clear" | "masked" | "dry-mask" | "choking";

function maskWater(scene: Scene<Athas>, character: Athasian): number {
  if (isAtWell(ordersOf(scene, character))) return 0;
  return character.size === "large" ? MASK_WATER.large : MASK_WATER.usual;
}

export function airOf(scene: Scene<Athas>, character: Athasian): Air {
  const { campaign } = scene;
  if (!isPresent(character) || !isDusty(scene) || campaign.state.refuge) return "clear";
  const shelter = shelterAt(scene, character, campaign.minute);
  if (shelter !== "none" && shelter !== "shade") return "clear";
  if (!hasGear(character, "mask")) return "choking";
  if (character.condition.today.maskWetted) return "masked";
  return withinReach(campaign, character.id) >= maskWater(scene, character) ? "dry-mask" : "choking";
}

/** A damp mask halves the first two, and goggles take one more from each. */
export function dustPenalties(
  masked: boolean,
  goggles: boolean,
): { initiative: number; attack: number; damage: number } {
  const penalty = (masked ? 2 : 4) - (goggles ? 1 : 0);
  return { initiative: penalty, attack: -penalty, damage: -4 };
}

function hasLeftRefuge({ campaign, orders }: Scene<Athas>): boolean {
  return campaign.state.refuge !== null && orders.activity !== "rest";
}

export const grayDeath: Procedure<Athas> = {
  due(play) {
    const { state, characters, minute } = play.campaign;
    if (isDusty(play) !== state.dust || hasLeftRefuge(play)) return minute;
    if (!state.dust) return NEVER;
    let due: Minute = NEVER;
    for (const character of characters) {
      const [air, { choking }] = [airOf(play, character), character.condition];
      if (air === "dry-mask" || (air === "choking") !== (choking !== null)) return minute;
      due = Math.min(due, choking?.next ?? NEVER);
    }
    return due;
  },
  run: breathe,
};

/** Brings the dust, the masks and everyone's lungs up to the present minute. */
export function breathe(play: Play<Athas>): void {
  const { state, characters, minute: at } = play.campaign;
  const [wasDusty, dusty] = [state.dust, isDusty(play)];
  state.dust = dusty;
  if (dusty && !wasDusty) play.tell({ kind: "athas:dust-rose", at, ash: state.weather.wind === "ash-storm" });
  if (wasDusty && !dusty) play.tell({ kind: "athas:dust-settled", at });
  if (hasLeftRefuge(play)) state.refuge = null;
  if (state.refuge && !dusty) {
    play.reorder({ activity: state.refuge });
    state.refuge = null;
    play.tell({ kind: "athas:refuge", taken: false });
  }

  let caught = false;
  for (const character of characters) {
    const air = airOf(play, character);
    caught ||= wasDusty ? air === "choking" && !character.condition.choking : air !== "clear";
    if (air === "dry-mask") wetMask(play, character);
    if (air === "choking") choke(play, character);
    else character.condition.choking = null;
  }
  if (caught) play.halt(dustHalt(play));
}

function dustHalt(scene: Scene<Athas>): Halt {
  return { why: "the Gray Death is on the party", offers: waysOut(scene) };
}

export function thoseChoking(scene: Scene<Athas>): Athasian[] {
  return scene.campaign.characters.filter((character) => airOf(scene, character) === "choking");
}

export function chokingHalt(scene: Scene<Athas>): Halt | undefined {
  return thoseChoking(scene).length > 0 ? dustHalt(scene) : undefined;
}

function waysOut(scene: Scene<Athas>): Offer[] {
  const unmasked = thoseChoking(scene).some((character) => !hasGear(character, "mask"));
  return [...(unmasked ? [MASK_EVERYONE] : []), TAKE_REFUGE, ONE_TURN];
}

function wetMask(play: Play<Athas>, character: Athasian): void {
  const { id: who, name } = character;
  const ounces = maskWater(play, character);
  draw(play.campaign, who, ounces);
  character.condition.today.maskWetted = true;
  play.tell({ kind: "athas:mask-wetted", who, name, ounces, left: totalWater(play.campaign) });
}

/** As drowning, in turns: a third of Con with no harm, and then a harder check each turn. */
function choke(play: Play<Athas>, character: Athasian): void {
  const { id: who, name, con, condition } = character;
  const { minute } = play.campaign;
  const { choking } = condition;
  if (!choking) {
    const turns = Math.ceil(con / 3);
    condition.choking = { next: minute + turns * TURN, checks: null };
    play.tell({ kind: "athas:choking", who, name, turns, dryMask: hasGear(character, "mask") });
    return;
  }
  if (choking.next > minute) return;
  choking.next = minute + TURN;
  if (choking.checks === null) {
    choking.checks = 0;
    play.tell({ kind: "athas:gasping", who, name });
    play.halt({ why: `${name} is out of breath`, offers: waysOut(play) });
    return;
  }
  const [roll, target] = [play.dice("suffocation", who)(20), con - CHECK_STEP * choking.checks++];
  play.tell({ kind: "athas:breath-check", who, name, roll, target });
  if (roll <= target) return;
  condition.choking = null;
  die(play, character, "the Gray Death");
}

/** Any thin cloth will do, so everyone can have one. */
export function maskEveryone(play: Play<Athas>): Refusal | undefined {
  const bare = play.campaign.characters.filter((character) => isPresent(character) && !hasGear(character, "mask"));
  if (bare.length === 0) return refuse("Everyone has a mask already.");
  for (const character of bare) character.gear.unshift("mask");
  play.tell({ kind: "athas:masks-given", names: bare.map(({ name }) => name) });
  breathe(play);
  return undefined;
}

/** The party rests under cover, and takes up its old activity when the dust settles. */
export function takeRefuge(play: Play<Athas>): Refusal | undefined {
  const { state, orders } = play.campaign;
  if (!isDusty(play)) return refuse("The Gray Death is not blowing here. To stop anyway, use /orders activity:rest.");
  if (state.refuge && !hasLeftRefuge(play)) return refuse("The party is in its refuge already.");
  state.refuge = orders.activity;
  orderParty(play, { activity: "rest" });
  play.tell({ kind: "athas:refuge", taken: true });
  breathe(play);
  return undefined;
}
