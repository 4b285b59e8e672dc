import { isPresent } from "../party/character.ts";
import type { Play } from "../play.ts";
import type { Procedure } from "../setting.ts";
import { conRow, maxHp } from "./constitution.ts";
import type { Athas, Athasian } from "./kinds.ts";

/** Hit points a day: as a rule, and when resting in a building. */
export const HEALING = { day: 1, bed: 3 } as const;

function mend(play: Play<Athas>, character: Athasian, points: number, how: "day" | "bed" | "regeneration"): void {
  const { id: who, name, hp } = character;
  if (!hp) return;
  const from = hp.current;
  hp.current = Math.min(maxHp(character), from + points);
  if (hp.current > from) play.tell({ kind: "athas:healed", who, name, hp: { from, to: hp.current }, how });
}

/** Follows the water roll. There is none after a day that was short of water, or had work or combat in it. */
export function healOvernight(play: Play<Athas>, character: Athasian): void {
  const { strained, outOfBed } = character.condition.today;
  if (character.dead || character.wasShort || strained) return;
  const how = outOfBed ? "day" : "bed";
  mend(play, character, HEALING[how], how);
}

/** Follows current Con as the clock runs. */
export const regeneration: Procedure<Athas> = {
  elapse(play, to) {
    for (const character of play.campaign.characters) {
      const { hp, condition } = character;
      if (!hp || !isPresent(character)) continue;
      const interval = conRow(character.con).regeneration;
      const minutes = condition.mending + to - play.campaign.minute;
      if (interval) mend(play, character, Math.floor(minutes / interval), "regeneration");
      condition.mending = interval && hp.current < maxHp(character) ? minutes % interval : 0;
    }
  },
};
