import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { commands } from "../commands/index.ts";
import type { Origin } from "../src/app/request.ts";
import { createShell } from "../src/app/shell.ts";
import { refused } from "../src/rules/refusal.ts";
import { openDatabase } from "../src/store/database.ts";
import { textOf } from "../test/support/exchange.ts";
import { GM } from "../test/support/payloads.ts";

type Options = Record<string, string | number>;

/** Runs a command as the GM of a server's first channel. */
export type Play = (server: string, name: string, options?: Options) => Promise<void>;

/** The party that every benchmark uses, with water for as long as any of them runs. */
const PARTY: [name: string, options: Options][] = [
  ["campaign start", { name: "The road to Urik" }],
  ["character add", { name: "Rikus", race: "mul", class: "gladiator", con: 19, hp: 40 }],
  ["character add", { name: "Neeva", race: "human", class: "gladiator", con: 17, hp: 34 }],
  ["character add", { name: "Sadira", race: "half-elf", con: 13, hp: 14 }],
  ["character add", { name: "Agis", race: "human", con: 14, hp: 20 }],
  ["character add", { name: "Gorga", race: "half-giant", con: 19, hp: 88 }],
  ["character add", { name: "Chuka-tet", race: "thri-kreen", con: 15, hp: 27 }],
  ["water add", { amount: "90000" }],
];

export async function startParty(play: Play, server: string): Promise<void> {
  for (const [name, options] of PARTY) await play(server, name, options);
}

/** Fills a database through the ordinary commands, with no Discord and no waiting for the disk. */
export async function seed(path: string, fill: (play: Play, logRows: () => number) => Promise<void>): Promise<void> {
  const db = await openDatabase(path);
  if (refused(db)) throw new Error(db.reason);
  db.$client.pragma("synchronous = OFF");
  const shell = createShell({ db, commands, logger: pino({ level: "error" }) });

  async function play(server: string, name: string, options: Options = {}): Promise<void> {
    const place = { server, channel: `${server}1` };
    const origin: Origin = { ...place, user: GM, roles: [], managesServer: false, uploadLimit: 2 ** 20 };
    const reply = await shell.handle({ kind: "command", id: randomUUID(), origin, name, options });
    const [answer] = reply.kind === "deferred" ? await reply.finish() : "messages" in reply ? reply.messages : [];
    if (!answer || answer.private) throw new Error(`/${name} was refused: ${answer && textOf(answer)}`);
  }

  await fill(play, () => db.$client.prepare("SELECT count(*) FROM log").pluck().get() as number);
  db.$client.close();
}
