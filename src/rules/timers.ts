import { z } from "zod";
import { clockTime, DAY, NEVER, TURN } from "./clock.ts";
import { commonRule } from "./house.ts";
import { LIMITS } from "./limits.ts";
import { eachFact, type Narrator } from "./narration.ts";
import { nameSchema } from "./party/character.ts";
import type { Play, Scene } from "./play.ts";
import { type Refusal, refuse, refused } from "./refusal.ts";
import type { Procedure } from "./setting.ts";
import { findByName, fold } from "./text/names.ts";
import { capitalise, clip, count, duration, rollCall } from "./text/words.ts";

/** It keeps the minutes that it has left, not its end, so that neither a pause nor a corrected date changes them. */
const timerSchema = z.object({ name: nameSchema, left: z.int().positive(), running: z.boolean() });
export type Timer = z.infer<typeof timerSchema>;
export const timersSchema = z.array(timerSchema).max(LIMITS.timers);

const reading = { timer: z.string(), left: z.int() };
export const timerFacts = [
  z.object({ kind: z.literal("timer-started"), ...reading, again: z.boolean() }),
  z.object({ kind: z.literal("timer-paused"), ...reading }),
  z.object({ kind: z.literal("timer-removed"), ...reading }),
  z.object({ kind: z.literal("timer-ended"), timer: z.string(), at: z.int() }),
] as const;

export const LIGHTS = ["torch", "lantern"] as const;

function lightIn(name: string): (typeof LIGHTS)[number] | undefined {
  return LIGHTS.find((light) => fold(name).includes(light));
}

/** Starts a timer, or lets a paused one of that name go on. A second of one name is numbered. */
export function startTimer(play: Play, typedName: string, length?: number): Refusal | undefined {
  const { campaign } = play;
  const named = (name: string): Timer | undefined => campaign.timers.find((timer) => fold(timer.name) === fold(name));
  const paused = named(typedName);
  if (paused?.running === false) {
    Object.assign(paused, { running: true, left: length ?? paused.left });
    play.tell({ kind: "timer-started", timer: paused.name, left: paused.left, again: length === undefined });
    return undefined;
  }

  if (campaign.timers.length >= LIMITS.timers) {
    return refuse(`A campaign keeps at most ${LIMITS.timers} timers. Drop one with /timer remove.`);
  }
  const light = lightIn(typedName);
  const left = length ?? (light && commonRule(campaign, light) * TURN);
  if (!left) return refuse(`Say how long ${typedName} lasts, as in length:6 turns. A torch or a lantern needs none.`);
  const plain = clip(capitalise(typedName), LIMITS.nameLength);
  let name = plain;
  for (let number = 2; named(name); number++) name = `${clip(plain, LIMITS.nameLength - 3)} ${number}`;
  campaign.timers.push({ name, left, running: true });
  play.tell({ kind: "timer-started", timer: name, left, again: false });
  return undefined;
}

/** With no name, the only one that there is. */
function findTimer({ campaign: { timers } }: Scene, typed: string | undefined): Timer | Refusal {
  const [only, other] = timers;
  if (!only) return refuse("There are no timers. Start one with /timer start.");
  const names = rollCall(timers.map(({ name }) => name));
  if (typed === undefined) return other ? refuse(`Say which timer, with name: ${names}.`) : only;
  return findByName(typed, {
    among: timers,
    nameOf: ({ name }) => name,
    missing: (shown) => `No timer is called ${shown}. The timers are ${names}.`,
  });
}

export function pauseTimer(play: Play, name?: string): Refusal | undefined {
  const timer = findTimer(play, name);
  if (refused(timer)) return timer;
  if (!timer.running) return refuse(`${timer.name} is paused already. /timer start lets it go on.`);
  timer.running = false;
  play.tell({ kind: "timer-paused", timer: timer.name, left: timer.left });
  return undefined;
}

export function removeTimer(play: Play, name?: string): Refusal | undefined {
  const timer = findTimer(play, name);
  if (refused(timer)) return timer;
  play.campaign.timers = play.campaign.timers.filter((other) => other !== timer);
  play.tell({ kind: "timer-removed", timer: timer.name, left: timer.left });
  return undefined;
}

export const timers: Procedure = {
  due({ campaign }) {
    let soonest = NEVER;
    for (const { left, running } of campaign.timers) if (running) soonest = Math.min(soonest, left);
    return campaign.minute + soonest;
  },
  elapse({ campaign }, to) {
    for (const timer of campaign.timers) if (timer.running) timer.left -= to - campaign.minute;
  },
  run(play) {
    const { campaign } = play;
    for (const { name } of campaign.timers.filter(({ left }) => left === 0)) {
      const light = lightIn(name);
      const offers = light ? [{ label: `New ${light}`, command: "timer start", options: { name: light } }] : [];
      play.tell({ kind: "timer-ended", timer: name, at: campaign.minute });
      play.halt({ why: `${name} has run out`, offers });
    }
    campaign.timers = campaign.timers.filter(({ left }) => left > 0);
  },
};

/** In turns, where a delver would count them. */
export function timerLength(minutes: number): string {
  return minutes % TURN === 0 && minutes <= DAY / 4 ? count(minutes / TURN, "turn") : duration(minutes);
}

export function timerMark(name: string): string {
  return lightIn(name) ? "🔥" : "⏳";
}

export const timerNarrator: Narrator = eachFact<typeof timerFacts>({
  "timer-started": ({ timer, left, again }) =>
    `${timerMark(timer)} ${timer} ${again ? `goes on, with ${timerLength(left)} left` : `will last ${timerLength(left)}`}.`,
  "timer-paused": ({ timer, left }) => `⏸️ ${timer} is paused, with ${timerLength(left)} left.`,
  "timer-removed": ({ timer, left }) => `${timer} is dropped, with ${timerLength(left)} left.`,
  "timer-ended": ({ timer, at }) => `⌛ ${timer} ran out at ${clockTime(at)}.`,
});
