import { SERVER } from "../test/support/payloads.ts";
import { startParty } from "./party.ts";
import { Rig, timeDay } from "./rig.ts";
import { type Comparison, medians } from "./row.ts";

const SAMPLING = { warmUp: 100, samples: 400 };
/** Each sample writes a day to the log, so this is a hundred times what the baseline has by its end. */
const LONG_LOG = 100 * (SAMPLING.warmUp + SAMPLING.samples);
const OTHER_CAMPAIGNS = 2000;

export default function againstItself(): Promise<Comparison[]> {
  return Rig.run(async (rig) => {
    const old = await rig.waterskin(async (play, logRows) => {
      await startParty(play, SERVER);
      while (logRows() < LONG_LOG) await play(SERVER, "advance-day", { days: 375, activity: "town" });
    });
    const crowded = await rig.waterskin(async (play) => {
      await startParty(play, SERVER);
      for (let other = 0; other < OTHER_CAMPAIGNS; other++) await startParty(play, String(10_000 + other));
    });
    const fresh = await rig.waterskin((play) => startParty(play, SERVER));
    const { baseline, longLog, manyCampaigns } = await medians(
      { baseline: () => timeDay(fresh), longLog: () => timeDay(old), manyCampaigns: () => timeDay(crowded) },
      SAMPLING,
    );
    const common = { baseline, unit: "ms", target: 1.2 };
    return [
      { work: "/advance-day with 100 times the log, against itself", measured: longLog, ...common },
      { work: "/advance-day beside 2,000 other campaigns, against itself", measured: manyCampaigns, ...common },
    ];
  });
}
