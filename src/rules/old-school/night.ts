import { DAY, nextBeat, WATCH } from "../clock.ts";
import type { Procedure } from "../setting.ts";
import { ordinal } from "../text/words.ts";
import { nightChance } from "./house.ts";
import type { OldSchool } from "./kinds.ts";
import { DUSK } from "./schedule.ts";

/** Once a night, with a second die for the watch. Nothing wanders into a town or a city. */
export const nightCheck: Procedure<OldSchool> = {
  due: ({ campaign }) => nextBeat(campaign.minute, DAY, DUSK),
  run(play) {
    const { minute: at, switches, secret } = play.campaign;
    const { activity } = play.orders;
    if (switches.encounters === "off" || play.run?.turn || activity === "town" || activity === "city") return;

    const chance = nightChance(play.campaign);
    const die = play.dice("encounter");
    const roll = die(6);
    const check = `1d6 → ${roll}, ${chance} in 6`;
    if (roll > chance) {
      play.confide({ kind: "encounter-check", at, working: check, due: null });
      return;
    }
    const when = die(6);
    const watch = Math.ceil(when / 2);
    const due = at + (watch - 1) * WATCH;
    const working = `${check}; 1d6 → ${when}, ${ordinal(watch)} watch`;
    secret.encounters.push({ at: due, working });
    play.confide({ kind: "encounter-check", at, working, due });
  },
};
