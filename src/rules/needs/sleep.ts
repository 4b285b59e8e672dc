import { DAY, HOUR, type Minute, mod, nextBeat, WATCH } from "../clock.ts";
import { onGuard } from "../guard.ts";
import { isPresent } from "../party/character.ts";
import type { Play } from "../play.ts";
import type { Procedure } from "../setting.ts";
import { duration } from "../text/words.ts";
import type { Needy, Traveller } from "./kinds.ts";
import { goWithout, meet } from "./penalty.ts";
import { countsSupplies, dependants, inTown } from "./supplies.ts";

const NIGHT = 3 * WATCH;
/** What a night can spare, and still hold eight hours of sleep. */
const SPARE = { watches: 1, active: NIGHT - 8 * HOUR };

/** Tallies the three watches from `dusk`, a time of day, and settles them at their end. */
export function sleep<K extends Needy>(dusk: number, isMarching: (play: Play<K>) => boolean): Procedure<K> {
  const sinceDusk = (minute: Minute): number => mod(minute - dusk, DAY);
  return {
    due: ({ campaign: { minute } }) => nextBeat(minute, sinceDusk(minute) < NIGHT ? WATCH : DAY, dusk),
    elapse(play, to) {
      const { minute } = play.campaign;
      if (sinceDusk(minute) >= NIGHT) return;
      const turn = play.run?.turn;
      if (turn ? turn === "rest" : !isMarching(play)) return;
      for (const { condition } of dependants(play)) condition.night.active += to - minute;
    },
    run(play) {
      const { minute } = play.campaign;
      if (sinceDusk(minute) === 0) return;
      if (countsSupplies(play.campaign) && !inTown(play)) relieveGuards(play, sinceDusk(minute));
      if (sinceDusk(minute) === NIGHT) wake(play);
    },
  };
}

/** A watch counts once, even if the clock is set back over its end. */
function relieveGuards(play: Play<Needy>, ended: number): void {
  for (const { condition } of onGuard(play, play.campaign.minute - WATCH)) {
    if (!condition.night.watches.includes(ended)) condition.night.watches.push(ended);
  }
}

function whySleepless({ condition: { night } }: Traveller): string | undefined {
  if (night.watches.length > SPARE.watches) return `stood ${night.watches.length} night watches`;
  return night.active > SPARE.active ? `lost ${duration(night.active)} of the night` : undefined;
}

function wake(play: Play<Needy>): void {
  const counted = dependants(play);
  for (const character of play.campaign.characters.filter(isPresent)) {
    const why = counted.includes(character) ? whySleepless(character) : undefined;
    if (why) goWithout(play, character, "sleep", why);
    else meet(play, character, "sleep");
  }
  forgetNight(play);
}

/** A corrected date keeps the tally only if the same dawn lies ahead. */
export function resumeNight(play: Play<Needy>, dusk: number, moved: number): void {
  const { minute } = play.campaign;
  if (nextBeat(minute, DAY, dusk + NIGHT) !== nextBeat(minute - moved, DAY, dusk + NIGHT)) forgetNight(play);
}

function forgetNight({ campaign }: Play<Needy>): void {
  for (const { condition } of campaign.characters) condition.night = { watches: [], active: 0 };
}
