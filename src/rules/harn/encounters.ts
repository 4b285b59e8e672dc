import { NEVER, nextBeat, WATCH } from "../clock.ts";
import type { Die } from "../dice.ts";
import { checkAhead, type Timing } from "../encounter-check.ts";
import type { Play } from "../play.ts";
import type { Procedure } from "../setting.ts";
import { encounterChance } from "./house.ts";
import type { Harn } from "./kinds.ts";

const HALF_HOUR = 30;

function timeInWatch(die: Die): Timing {
  const [halfHour, minute] = [die(8), die(30)];
  return { delay: (halfHour - 1) * HALF_HOUR + minute - 1, working: `1d8 → ${halfHour}, 1d30 → ${minute}` };
}

/** A watch that is already under way goes unchecked. */
export function awaitNextWatch({ campaign }: Play<Harn>): void {
  campaign.state.nextCheck = nextBeat(campaign.minute - 1, WATCH);
}

/**
 * Waits until a watch is about to be played, and not only reached: the run that ends on its first minute can't know
 * whether it will be spent in town or in a dungeon.
 */
export const encounterCheck: Procedure<Harn> = {
  due({ campaign: { minute, state }, run, halts }) {
    const goingOn = run !== null && minute < run.target && halts.length === 0;
    return goingOn && state.nextCheck <= minute ? minute : NEVER;
  },
  run(play) {
    const { minute, state, switches } = play.campaign;
    state.nextCheck = nextBeat(minute, WATCH);
    if (switches.encounters === "off" || play.run?.turn || play.orders.activity === "town") return;
    checkAhead(play, encounterChance(play.campaign), timeInWatch);
  },
};
