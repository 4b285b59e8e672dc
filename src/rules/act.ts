import { klona } from "klona/json";
import type { Campaign } from "./campaign.ts";
import type { Minute } from "./clock.ts";
import type { Fate } from "./dice.ts";
import type { Fact } from "./facts.ts";
import type { Kinds } from "./kinds.ts";
import { type Halt, Play, type Sink } from "./play.ts";
import { type Refusal, refused } from "./refusal.ts";
import type { Run } from "./run.ts";
import type { Setting } from "./setting.ts";

/** A day or less of play, as the table heard it. */
export interface OpenStretch {
  from: Minute;
  to: Minute;
  facts: Fact[];
}

/** One entry of the log. */
export interface Stretch extends OpenStretch {
  secrets: Fact[];
}

export interface Played<K extends Kinds = Kinds> {
  campaign: Campaign<K>;
  stretches: Stretch[];
  halts: Halt[];
}

/** Changes the draft that it is given, or refuses. Whatever else it returns is ignored. */
export type Action<K extends Kinds = Kinds> = (play: Play<K>, turnPage: () => void) => unknown;

/** Plays an action on one private copy, so that the campaign passed in never changes. */
export function act<K extends Kinds>(
  before: Campaign<K>,
  setting: Setting<K>,
  fate: Fate,
  action: Action<K>,
  run: Run<K> | null = null,
): Played<K> | Refusal {
  const [campaign, ownRun] = [klona(before), klona(run)];
  const blank = (): Stretch => ({ from: campaign.minute, to: campaign.minute, facts: [], secrets: [] });
  const stretches: Stretch[] = [];
  let page = blank();
  const sink: Sink = { tell: (fact) => page.facts.push(fact), confide: (fact) => page.secrets.push(fact) };
  const turnPage = (): void => {
    page.to = campaign.minute;
    // Only a run passes time. A corrected date is a moment, filed under the new date.
    if (!run) page.from = page.to;
    if (page.to > page.from || page.facts.length + page.secrets.length > 0) stretches.push(page);
    page = blank();
  };

  const play = new Play(campaign, setting, ownRun, fate, sink);
  const result = action(play, turnPage);
  if (refused(result)) return result;
  turnPage();
  return play.refusal ?? { campaign, stretches, halts: play.halts };
}
