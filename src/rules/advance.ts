import { act, type Played } from "./act.ts";
import type { Campaign } from "./campaign.ts";
import type { Minute } from "./clock.ts";
import type { Fate } from "./dice.ts";
import type { Kinds } from "./kinds.ts";
import { LIMITS } from "./limits.ts";
import type { Play } from "./play.ts";
import { animalsIn } from "./play.ts";
import { COMMON_PROCEDURES } from "./procedures.ts";
import { type Refusal, refused } from "./refusal.ts";
import type { Run } from "./run.ts";
import type { Procedure, Setting } from "./setting.ts";
import { figure } from "./text/words.ts";

/** Moves the clock to the run's target, or to a halt. Days, watches and turns all pass through here. */
export function advance<K extends Kinds>(
  campaign: Campaign<K>,
  setting: Setting<K>,
  fate: Fate,
  run: Run<K>,
): Played<K> | Refusal {
  return act(campaign, setting, fate, (play, turnPage) => playRun(play, run.target, turnPage), run);
}

function playRun(play: Play, target: Minute, turnPage: () => void): Refusal | undefined {
  const { campaign, setting, halts, run } = play;
  const weighed = run && setting.weighOrders?.(play, run.orders);
  if (refused(weighed)) return weighed;

  const members = campaign.characters.length + animalsIn(play);
  for (let days = 0; campaign.minute < target && halts.length === 0; days++) {
    if ((days + 1) * members > LIMITS.memberDays) {
      play.halt({ why: `one run settles at most ${figure(LIMITS.memberDays)} member-days` });
    } else {
      heedWarnings(play);
    }
    if (halts.length > 0) break;
    playUntil(play, Math.min(target, setting.calendar.dayEnd(campaign.minute)));
    turnPage();
  }
  campaign.paused = campaign.minute < target ? run : null;
  return undefined;
}

function heedWarnings(play: Play): void {
  const { campaign, run } = play;
  if (!run?.wary && campaign.warned.length === 0) return;
  const warnings = play.setting.warnings(play);
  const fresh = run?.wary ? warnings.filter(({ key }) => !campaign.warned.includes(key)) : [];
  const lasting = campaign.warned.filter((key) => warnings.some((warning) => warning.key === key));
  campaign.warned = [...lasting, ...fresh.map(({ key }) => key)];
  for (const warning of fresh) play.halt(warning);
}

/** A setting's procedures as plain lists of functions, since a forecast calls them millions of times. */
interface Clockwork {
  timed: Required<Pick<Procedure, "due" | "run">>[];
  elapsing: NonNullable<Procedure["elapse"]>[];
}

const clockworks = new WeakMap<Setting, Clockwork>();

function clockworkOf(setting: Setting): Clockwork {
  const known = clockworks.get(setting);
  if (known) return known;
  const procedures = [...COMMON_PROCEDURES, ...setting.procedures];
  const timed = procedures.flatMap(({ due, run = () => {} }) => (due ? { due, run } : []));
  const clockwork = { timed, elapsing: procedures.flatMap(({ elapse }) => elapse ?? []) };
  clockworks.set(setting, clockwork);
  return clockwork;
}

/** Goes from one due minute to the next. All that is due in a minute runs before any halt. */
export function playUntil(play: Play, target: Minute): void {
  const { campaign } = play;
  const { timed, elapsing } = clockworkOf(play.setting);
  for (;;) {
    let next = target + 1;
    let waiting: Clockwork["timed"] = [];
    for (const procedure of timed) {
      const due = Math.max(campaign.minute, procedure.due(play));
      if (due > next || due > target) continue;
      if (due < next) waiting = [procedure];
      else waiting.push(procedure);
      next = due;
    }
    if (next > campaign.minute) {
      if (campaign.minute >= target || play.halts.length > 0) return;
      const to = Math.min(next, target);
      for (const elapse of elapsing) elapse(play, to);
      campaign.minute = to;
    }
    for (const { run } of waiting) run(play);
  }
}
