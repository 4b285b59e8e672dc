import type { Die } from "./dice.ts";
import type { Play } from "./play.ts";

export interface Odds {
  chance: number;
  sides: number;
}

/** How many minutes off an encounter is, and the dice that say so. */
export interface Timing {
  delay: number;
  working: string;
}

/** A check whose encounter comes later. Until then only the GM hears of it. */
export function checkAhead(play: Play, { chance, sides }: Odds, time: (die: Die) => Timing): void {
  const { minute: at, secret } = play.campaign;
  const die = play.dice("encounter");
  const roll = die(sides);
  const check = `1d${sides} → ${roll}`;
  if (roll > chance) {
    play.confide({ kind: "encounter-check", at, working: check, due: null });
    return;
  }
  const timing = time(die);
  const [due, working] = [at + timing.delay, `${check}, a chance of ${chance} in ${sides}; ${timing.working}`];
  secret.encounters.push({ at: due, working });
  play.confide({ kind: "encounter-check", at, working, due });
}
