import { NEVER, nextBeat, WATCH } from "../clock.ts";
import type { Play } from "../play.ts";
import type { Procedure } from "../setting.ts";
import { encounterChance } from "./house.ts";
import type { Harn } from "./kinds.ts";

const HALF_HOUR = 30;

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
    const { minute: at, state, switches, secret } = play.campaign;
    state.nextCheck = nextBeat(at, WATCH);
    if (switches.encounters === "off" || play.run?.turn || play.orders.activity === "town") return;

    const { chance, sides } = encounterChance(play.campaign);
    const die = play.dice("encounter");
    const roll = die(sides);
    const check = `1d${sides} → ${roll}, ${chance} in ${sides}`;
    if (roll > chance) {
      play.confide({ kind: "encounter-check", at, working: check, due: null });
      return;
    }
    const [halfHour, minute] = [die(WATCH / HALF_HOUR), die(HALF_HOUR)];
    const due = at + (halfHour - 1) * HALF_HOUR + minute - 1;
    const working = `${check}; 1d8 → ${halfHour}, 1d30 → ${minute}`;
    secret.encounters.push({ at: due, working });
    play.confide({ kind: "encounter-check", at, working, due });
  },
};
