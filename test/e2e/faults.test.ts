import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { dump, pack, unpack } from "../support/files.ts";
import { hostedBot, scratchFolder, standIn, supervised } from "../support/fixtures.ts";
import { survivesKills } from "../support/kills.ts";
import { OTHER_SERVER, SERVER } from "../support/payloads.ts";
import { Program } from "../support/program.ts";
import { openTable } from "../support/table.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/** The real bot with a campaign under way, and a second connection to its database. */
async function inPlay() {
  const hosted = await hostedBot();
  await hosted.discord.run("campaign start");
  await hosted.discord.run("water add", { amount: "10" });
  const client = new Database(join(hosted.folder, "data/waterskin.db"));
  onTestFinished(() => void client.close());
  return { ...hosted, client, rows: () => dump({ $client: client }) };
}

async function water(discord) {
  return Number(/Water: (\d+) gal/.exec((await discord.run("water status")).text)[1]);
}

describe("SIGKILL", () => {
  test("under load loses no answered command, and leaves none half applied", async () => {
    const { answered } = await survivesKills(await standIn(), scratchFolder(), 4);
    expect(answered).toBeGreaterThan(0);
  });

  test("in the middle of an import shows nothing of it, and leaves its channel free", async () => {
    const { discord, bot, start, client, rows } = await inPlay();
    const [heading, entry] = unpack((await discord.run("campaign export")).first.files[0]);
    const bytes = pack([{ ...heading, entries: 200_000 }, ...Array(200_000).fill(entry)]);
    discord.send("campaign import", { file: { name: "long.jsonl.gz", bytes } }, { server: OTHER_SERVER });
    await eventually(() => expect(client.prepare("select count(*) from log").pluck().get()).toBeGreaterThan(100));
    expect(await water(discord)).toBe(10);
    await bot.stop("SIGKILL");
    expect(rows().campaigns).toMatchObject([{ hidden: 0 }, { hidden: 1 }]);
    await start();
    expect((await discord.run("campaign list", {}, { server: OTHER_SERVER })).text).toContain("no campaign");
    expect((await discord.run("campaign start", {}, { server: OTHER_SERVER })).first.private).toBe(false);
    expect(await water(discord)).toBe(10);
  });
});

test("whatever Discord answers, the bot stays up, applies the command once, and has it in the log", async () => {
  const { discord } = await inPlay();
  const troubles = [
    { status: 429 },
    { status: 500 },
    { status: 500, afterActing: true },
    { status: 500, times: 4 },
    { status: 404, code: 10062 },
  ];
  for (const [index, trouble] of troubles.entries()) {
    const exchange = discord.send("log note", { text: `Trouble ${index}` });
    discord.sabotage({ ...trouble, call: new RegExp(exchange.payload.id) });
    const tries = () => discord.calls.filter((made) => made.includes(exchange.payload.id));
    await eventually(() => expect(tries().length).toBeGreaterThanOrEqual(trouble.times ?? 1));
    discord.deliver(exchange);
  }
  const { text } = await discord.run("log show");
  expect(text.match(/Trouble \d/g)).toEqual(troubles.map((_, index) => `Trouble ${index}`));
});

test("an export arrives though Discord fails just after showing that the bot is thinking", async () => {
  const { discord } = await inPlay();
  discord.sabotage({ status: 500, afterActing: true, call: /callback/ });
  expect((await discord.run("campaign export")).first.files).toHaveLength(1);
});

test("a dropped gateway, or a restart, applies nothing twice", async () => {
  const { discord, bot, start } = await inPlay();
  discord.gateway.drop();
  const missed = await discord.run("water add", { amount: "1" });
  expect(discord.gateway.resumes).toBe(1);
  await bot.stop("SIGKILL");
  await start();
  discord.deliver(missed);
  expect(await water(discord)).toBe(11);
});

test("a fatal close ends the process with a plain message", async () => {
  const { discord, bot } = await inPlay();
  discord.gateway.drop(4014);
  expect(await bot.ended).toBe(1);
  expect(bot.stderr).toMatch(/\nDiscord closed the connection for good, with code 4014 \(DisallowedIntents\)\.\n$/);
});

test("a locked database refuses changes, still answers questions, and recovers", async () => {
  const { discord, client, rows } = await inPlay();
  const before = rows();
  client.exec("begin immediate");
  const refusal = await discord.run("advance-day");
  expect(refusal.first).toMatchObject({ private: true, content: expect.stringContaining("database locked") });
  expect(await water(discord)).toBe(10);
  client.exec("rollback");
  expect(rows()).toEqual(before);
  await discord.run("water add", { amount: "1" });
  expect(await water(discord)).toBe(11);
});

test.skipIf(process.platform === "win32")("a full disk refuses changes, and stores no part of them", async () => {
  const [discord, folder] = [await standIn(), scratchFolder()];
  const cramped = supervised(await Program.bot(discord, { folder, diskBlocks: 1000 }));
  await discord.run("campaign start");
  let added = 0;
  let reply = await discord.run("water add", { amount: "1" });
  for (; !reply.first.private && added < 1000; added++) reply = await discord.run("water add", { amount: "1" });
  expect(reply.text).toContain("disk is full");
  expect(await water(discord)).toBe(added);

  await cramped.stop("SIGKILL");
  supervised(await Program.bot(discord, { folder }));
  expect(await water(discord)).toBe(added);
  await discord.run("undo");
  expect(await water(discord)).toBe(added - 1);
});

describe("backup", () => {
  async function backUp(folder, file) {
    const program = supervised(new Program({ folder, args: ["backup", file] }));
    return { status: await program.ended, said: program.stdout + program.stderr };
  }

  test("makes a consistent copy while the bot writes", async () => {
    const { discord, folder } = await inPlay();
    let result;
    const backingUp = backUp(folder, "copies/monday.db").then((ended) => {
      result = ended;
    });
    while (!result) await discord.run("water add", { amount: "1" });
    await backingUp;
    expect(result.status).toBe(0);
    expect(readdirSync(join(folder, "copies"))).toEqual(["monday.db"]);

    const copy = await openTable({ path: join(folder, "copies/monday.db") });
    const changes = dump(copy.db).interactions.length - 1;
    expect(changes).toBeGreaterThan(1);
    expect(dump(copy.db).log).toHaveLength(changes + 1);
    expect((await copy.type(`#${SERVER}1 ~${SERVER} /water status`)).text).toContain(`Water: ${changes + 9} gal`);
  });

  test("neither overwrites a file nor invents a database", async () => {
    const folder = scratchFolder();
    expect(await backUp(folder, "copy.db")).toEqual({ status: 1, said: expect.stringContaining("no database at") });
    expect(existsSync(join(folder, "data"))).toBe(false);
    await openTable({ path: join(folder, "data/waterskin.db") });
    writeFileSync(join(folder, "copy.db"), "precious");
    expect(await backUp(folder, "copy.db")).toEqual({ status: 1, said: expect.stringContaining("exists already") });
  });
});

describe("a server's removal of the bot", () => {
  const departed = (rows) => rows().memberships.flatMap(({ server, ended_at }) => (ended_at ? [server] : []));

  test("is noted, though an outage is not, and is forgotten when it is invited back", async () => {
    const { discord, rows } = await inPlay();
    discord.gateway.dispatch("GUILD_DELETE", { id: OTHER_SERVER, unavailable: true });
    discord.gateway.dispatch("GUILD_DELETE", { id: SERVER });
    await eventually(() => expect(departed(rows)).toEqual([SERVER]));
    discord.gateway.dispatch("GUILD_CREATE", { id: SERVER, channels: [], roles: [] });
    await eventually(() => expect(departed(rows)).toEqual([]));
  });

  test("is noticed at the next start, and deletes its campaigns 30 days on, but never the local table's", async () => {
    const { discord, folder, bot, start, client, rows } = await inPlay();
    const playLocally = async () => {
      const local = supervised(new Program({ folder, args: ["console"] }));
      local.child.stdin.end("/campaign start\n");
      await local.ended;
    };
    await bot.stop();
    discord.gateway.servers = [OTHER_SERVER];
    await (await start()).stop();
    expect(departed(rows)).toEqual([SERVER]);

    client.prepare("update memberships set ended_at = ended_at - 30 * 86400000").run();
    await playLocally();
    expect(rows().campaigns.map(({ server }) => server)).toEqual([SERVER, "local"]);
    await start();
    await eventually(() => expect(rows().campaigns.map(({ server }) => server)).toEqual(["local"]));
  });
});
