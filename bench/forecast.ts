import { OTHER_SERVER, SERVER } from "../test/support/payloads.ts";
import { type Play, startParty } from "./party.ts";
import { advanceDay, type Bot, Rig, timeDay } from "./rig.ts";
import { type Comparison, medians } from "./row.ts";

/** A kank makes 7.5 miles a day here. */
const THIRTY_DAYS = "225 miles stony barrens";
const MOST_WAIT = 250;

function crossing(gallons: number): (play: Play) => Promise<void> {
  return async (play) => {
    await startParty(play, SERVER);
    await play(SERVER, "water remove", { amount: String(90_000 - gallons) });
    await play(SERVER, "route set", { legs: THIRTY_DAYS });
  };
}

async function largestCaravan(play: Play): Promise<void> {
  await startParty(play, OTHER_SERVER);
  await play(SERVER, "campaign start");
  for (let n = 0; n < 100; n++) await play(SERVER, "character add", { name: `Guard ${n}`, con: 19, hp: 30 });
  await play(SERVER, "animal add", { kind: "kank", count: 200 });
  await play(SERVER, "water add", { amount: "100000" });
  await play(SERVER, "route set", { legs: "2700 miles stony barrens" });
}

/** From the gateway's event to the finished reply. One that was cut short must not pass for a whole one. */
async function timeForecast({ discord }: Bot, expected: RegExp): Promise<number> {
  const { sentAt, text } = await discord.run("forecast");
  if (!expected.test(text)) throw new Error(`/forecast answered: ${text}`);
  return performance.now() - sentAt;
}

async function roundTrip(floor: Bot): Promise<number> {
  return (await medians({ trip: () => timeDay(floor) }, { warmUp: 50, samples: 200 })).trip;
}

/** The longest that another server waits for a day to be played, while a forecast runs. */
async function longestWait(bot: Bot): Promise<number> {
  let [longest, running] = [0, true];
  const forecast = timeForecast(bot, /runs/).finally(() => (running = false));
  while (running) {
    const { sentAt } = await bot.discord.run("advance-day", { activity: "town" }, { server: OTHER_SERVER });
    longest = Math.max(longest, performance.now() - sentAt);
  }
  await forecast;
  return longest;
}

export default function againstTheFloor(): Promise<Comparison[]> {
  return Rig.run(async (rig) => {
    const [safe, thirsty] = [await rig.waterskin(crossing(600)), await rig.waterskin(crossing(300))];
    const sample = await rig.waterskin((play) => startParty(play, SERVER));
    const floor = await rig.floor((await advanceDay(sample)).first);
    const { runs, whole, baseline } = await medians(
      {
        // With nobody at risk there is no search, and every run lasts all 30 days.
        runs: () => timeForecast(safe, /Yes\. .*1,000 runs/),
        whole: () => timeForecast(thirsty, /Best plan.*1,000 runs/s),
        baseline: () => roundTrip(floor),
      },
      { warmUp: 1, samples: 5 },
    );
    const wait = await longestWait(await rig.waterskin(largestCaravan));
    return [
      { work: "1,000 runs of a 30-day crossing, against the floor", measured: runs, baseline, unit: "ms", target: 500 },
      {
        work: "The same with a search for a plan, against the floor",
        measured: whole,
        baseline,
        unit: "ms",
        target: 3000,
      },
      {
        work: "Another server's longest wait during the largest forecast, against the limit",
        ...{ measured: wait, baseline: MOST_WAIT, unit: "ms", target: 1 },
      },
    ];
  });
}
