import { z } from "zod";
import { dateAndTime } from "./calendar/calendar.ts";
import { clockTime, NEVER } from "./clock.ts";
import type { Fact } from "./facts.ts";
import { guardsOf, guardWatchAt } from "./guard.ts";
import { type Narrator, ofKind } from "./narration.ts";
import type { Play } from "./play.ts";
import type { Procedure } from "./setting.ts";
import { count, rollCall } from "./text/words.ts";

/** `working` shows the dice, as in "1d10 → 1, on a 1". A setting adds one to `campaign.secret.encounters`. */
export const encounterSchema = z.object({ at: z.int(), working: z.string() });

export const encounterFacts = [
  /** `guards` is null when nobody would be expected on guard. */
  encounterSchema.extend({ kind: z.literal("encounter"), guards: z.array(z.string()).nullable() }),
  /** Always confided. `due` is when the encounter will come, or null if the check found nothing. */
  encounterSchema.extend({ kind: z.literal("encounter-check"), due: z.int().nullable() }),
  /** Always confided. */
  z.object({ kind: z.literal("encounter-missed"), at: z.int(), why: z.string() }),
] as const;

/** Up to this many checks that found nothing are told one by one. */
const FEW_CHECKS = 3;

/** An empty watch is worth a word only by night, and in a dungeon everyone is awake. */
function guardsNow(play: Play): string[] | null {
  const watch = guardWatchAt(play, play.campaign.minute);
  if (watch === undefined || play.run?.turn) return null;
  const names = guardsOf(play, watch).map(({ name }) => name);
  return names.length > 0 || play.setting.calendar.guardWatches[watch]?.night ? names : null;
}

/** Why an encounter that was rolled ahead can't find the party, if it can't. */
function whyMissed({ campaign, orders, run }: Play): string | undefined {
  if (campaign.switches.encounters === "off") return "encounters are off";
  if (run?.turn) return "the party is in dungeon turns";
  return orders.activity === "town" ? "the party is in town" : undefined;
}

/** Springs each secret encounter on its minute. One that was rolled ahead is lost if the party has left the road. */
export const encounters: Procedure = {
  due(play) {
    const { secret, minute } = play.campaign;
    const first = secret.encounters.reduce((soonest, { at }) => Math.min(soonest, at), NEVER);
    return first > minute && whyMissed(play) ? NEVER : first;
  },
  elapse(play, to) {
    const { secret } = play.campaign;
    const why = secret.encounters.length > 0 && whyMissed(play);
    if (!why) return;
    for (const { at } of secret.encounters) if (at <= to) play.confide({ kind: "encounter-missed", at, why });
    secret.encounters = secret.encounters.filter(({ at }) => at > to);
  },
  run(play) {
    const { secret, minute } = play.campaign;
    const guards = guardsNow(play);
    for (const { at, working } of secret.encounters) {
      if (at <= minute) play.tell({ kind: "encounter", at, working, guards });
    }
    secret.encounters = secret.encounters.filter(({ at }) => at > minute);
    play.halt({ why: `an encounter${guards ? `, with ${rollCall(guards) || "nobody"} on guard` : ""}` });
  },
};

function narrate(facts: readonly Fact[], when: (minute: number) => string, inBrief: boolean): string[] {
  const checks = ofKind(facts, "encounter-check");
  const quiet = checks.filter(({ due }) => due === null);
  const folded = quiet.length > (inBrief ? 0 : FEW_CHECKS);
  const dice = inBrief ? "" : `: ${quiet.map(({ at, working }) => `${when(at)} (${working})`).join(", ")}`;
  return [
    ...(folded ? [`${count(quiet.length, "encounter check")} found nothing${dice}.`] : []),
    ...checks
      .filter(({ due }) => !folded || due !== null)
      .map(
        ({ at, working, due }) =>
          `Encounter check at ${when(at)} (${working}): ${due === null ? "nothing" : `it comes at ${clockTime(due)}`}.`,
      ),
    ...ofKind(facts, "encounter-missed").map(({ at, why }) => `The encounter due at ${when(at)} never came: ${why}.`),
    ...ofKind(facts, "encounter").map(({ at, working }) => `⚔️ Encounter at ${when(at)} (${working}).`),
  ];
}

export const encounterNarrator: Narrator = {
  tell: (facts) => narrate(facts, clockTime, false),
  sumUp: (facts, scene) => narrate(facts, (minute) => dateAndTime(minute, scene), true),
};
