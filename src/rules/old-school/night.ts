import { DAY, nextBeat, WATCH } from "../clock.ts";
import type { Die } from "../dice.ts";
import { checkAhead, type Timing } from "../encounter-check.ts";
import type { Procedure } from "../setting.ts";
import { ordinal } from "../text/words.ts";
import { nightChance } from "./house.ts";
import type { OldSchool } from "./kinds.ts";
import { DUSK } from "./schedule.ts";

function whichWatch(die: Die): Timing {
  const roll = die(6);
  const watch = Math.ceil(roll / 2);
  return { delay: (watch - 1) * WATCH, working: `1d6 → ${roll}, ${ordinal(watch)} watch` };
}

/** Once a night. Nothing wanders into a town or a city. */
export const nightCheck: Procedure<OldSchool> = {
  due: ({ campaign }) => nextBeat(campaign.minute, DAY, DUSK),
  run(play) {
    const { campaign, orders, run } = play;
    const behindWalls = orders.activity === "town" || orders.activity === "city";
    if (campaign.switches.encounters === "off" || run?.turn || behindWalls) return;
    checkAhead(play, { chance: nightChance(campaign), sides: 6 }, whichWatch);
  },
};
