import { encounterNarrator } from "./encounters.ts";
import { eventNarrator } from "./events/wording.ts";
import type { Fact } from "./facts.ts";
import { foodNarrator } from "./food.ts";
import { guardNarrator } from "./guard.ts";
import { journalNarrator } from "./journal.ts";
import type { Narrator } from "./narration.ts";
import { partyNarrator } from "./party/facts.ts";
import { fallNarrator } from "./party/fall.ts";
import type { Scene } from "./play.ts";
import { routeNarrator } from "./road/plan.ts";
import { scoreNarrator } from "./scores/facts.ts";
import { setDateNarrator } from "./set-date.ts";
import { timerNarrator } from "./timers.ts";
import { turnNarrator } from "./turns.ts";
import { waterNarrator } from "./water/facts.ts";

/** What people did comes first, then the setting's day, then what came of it. */
function narrators({ setting }: Scene): Narrator[] {
  const deeds = [
    routeNarrator,
    journalNarrator,
    setDateNarrator,
    guardNarrator,
    partyNarrator,
    scoreNarrator,
    waterNarrator,
    foodNarrator,
  ];
  return [...deeds, turnNarrator, ...setting.narrators, timerNarrator, eventNarrator, encounterNarrator, fallNarrator];
}

export function tell(facts: readonly Fact[], scene: Scene): string[] {
  return narrators(scene).flatMap((narrator) => narrator.tell(facts, scene));
}

export function sumUp(facts: readonly Fact[], scene: Scene): string[] {
  return narrators(scene).flatMap((narrator) => narrator.sumUp?.(facts, scene) ?? narrator.tell(facts, scene));
}
