import { z } from "zod";
import { encounterFacts } from "./encounters.ts";
import { eventFacts } from "./events/wording.ts";
import { foodFacts } from "./food.ts";
import { guardFacts } from "./guard.ts";
import { journalFacts } from "./journal.ts";
import type { Kinds } from "./kinds.ts";
import { partyFacts } from "./party/facts.ts";
import { fallFacts } from "./party/fall.ts";
import { marchFacts } from "./road/march.ts";
import { routeFacts } from "./road/plan.ts";
import { scoreFacts } from "./scores/facts.ts";
import { setDateFacts } from "./set-date.ts";
import type { Setting } from "./setting.ts";
import { timerFacts } from "./timers.ts";
import { turnFacts } from "./turns.ts";
import { waterFacts } from "./water/facts.ts";
import { midnightFacts } from "./water/midnight.ts";

const commonFactSchema = z.discriminatedUnion("kind", [
  ...journalFacts,
  ...partyFacts,
  ...fallFacts,
  ...scoreFacts,
  ...waterFacts,
  ...midnightFacts,
  ...routeFacts,
  ...marchFacts,
  ...guardFacts,
  ...setDateFacts,
  ...foodFacts,
  ...eventFacts,
  ...timerFacts,
  ...turnFacts,
  ...encounterFacts,
]);

/**
 * Something that happened, as the log keeps it. A fact about one member has their id as `who`, and their name as it
 * was then. No fact holds a Discord id.
 */
export type Fact<K extends Kinds = Kinds> = z.infer<typeof commonFactSchema> | K["fact"];

export function factSchema(setting: Setting): z.ZodType<Fact> {
  return z.union([commonFactSchema, setting.schemas.fact]);
}
