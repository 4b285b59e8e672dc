import { execFileSync } from "node:child_process";
import { startParty } from "./party.ts";
import { advanceDay, type Bot, Rig } from "./rig.ts";
import type { Comparison } from "./row.ts";

const SERVERS = Array.from({ length: 2000 }, (_, index) => String(10_000 + index));

/** Resident memory, once every server has played a day. */
async function megabytesAfterPlay({ discord, program }: Bot): Promise<number> {
  for (const server of SERVERS) await discord.run("advance-day", {}, { server });
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(program.child.pid)])) / 1024;
}

export default function againstTheFloor(): Promise<Comparison[]> {
  return Rig.run(async (rig) => {
    const waterskin = await rig.waterskin(async (play) => {
      for (const server of SERVERS) await startParty(play, server);
    }, SERVERS);
    const floor = await rig.floor((await advanceDay(waterskin, SERVERS[0])).first, SERVERS);
    const [measured, baseline] = [await megabytesAfterPlay(waterskin), await megabytesAfterPlay(floor)];
    return [{ work: "Memory with 2,000 servers, against the floor", measured, baseline, unit: "MiB", target: 1.5 }];
  });
}
