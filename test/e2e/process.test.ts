import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addressOf } from "../support/browser.ts";
import { hostedBot, scratchFolder, standIn, supervised } from "../support/fixtures.ts";
import { TOKEN } from "../support/payloads.ts";
import { type Launch, Program } from "../support/program.ts";

async function run(launch: Partial<Launch>, input = "") {
  const program = supervised(new Program({ folder: scratchFolder(), ...launch }));
  program.child.stdin.end(input);
  const status = await program.ended;
  return { status, stdout: program.stdout, stderr: program.stderr };
}

/** One line, so no stack trace. */
const failure = (words: string) => ({
  status: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)),
});

test("--help explains the program, and makes no database", async () => {
  const folder = scratchFolder();
  expect(await run({ folder, args: ["--help"] })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("console"),
  });
  expect(existsSync(join(folder, "data"))).toBe(false);
});

test.each([["consloe"], ["--token"]])("the argument %s is refused", async (argument) => {
  expect(await run({ args: [argument] })).toEqual(failure("try --help"));
});

test("the console keeps the game for next time", async () => {
  const folder = scratchFolder();
  const first = await run(
    { folder, args: ["console"], env: { LOG_LEVEL: "trace" } },
    '/campaign start\n/water add amount:"2 gal"\n',
  );
  expect(first.status).toBe(0);
  expect(first.stdout).not.toContain('"level"');
  expect((await run({ folder, args: ["console"] }, "/water status")).stdout).toContain("Water: 2 gal");
});

test.each([
  ["with no token", [], {}, /^DISCORD_TOKEN is not set/],
  ["when asked to, even with a token,", ["table"], { DISCORD_TOKEN: TOKEN }, /^The table/],
])("%s it serves the table until it is stopped", async (_, args, env, opening) => {
  const program = supervised(new Program({ folder: scratchFolder(), args, env: { ...env, PORT: "0" } }));
  const page = await fetch(await addressOf(program));
  expect(await page.text()).toContain("<title>Waterskin</title>");
  expect(program.stdout).toMatch(opening);
  expect(await program.stop("SIGINT")).toBe(0);
});

test("a port in use ends it with one sentence", async () => {
  const first = supervised(new Program({ folder: scratchFolder(), env: { PORT: "0" } }));
  const { port } = new URL(await addressOf(first));
  expect(await run({ env: { PORT: port } })).toEqual(failure(`Port ${port} is in use`));
});

test("settings come from .env, unless the environment has them", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), "\ufeffDATABASE_PATH=kept/game.db\r\nLOG_LEVEL=loud\r\n");
  expect(await run({ folder })).toEqual(failure("LOG_LEVEL must be one of"));
  expect(await run({ folder, args: ["console"], env: { LOG_LEVEL: "warn" } })).toMatchObject({ status: 0 });
  expect(existsSync(join(folder, "kept/game.db"))).toBe(true);
});

test("a database that can't be opened ends it with one sentence", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "taken"));
  expect(await run({ folder, env: { DATABASE_PATH: "taken" } })).toEqual(failure("taken"));
});

test("a bad token ends it with one sentence", async () => {
  const { url } = await standIn();
  const env = { DISCORD_TOKEN: "old.token", DISCORD_API_URL: url };
  expect(await run({ env })).toEqual(failure("Discord refused DISCORD_TOKEN"));
});

test("an outage at start ends it with one sentence", async () => {
  const discord = await standIn();
  discord.sabotage({ call: /gateway/, status: 503, times: 10 });
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.url };
  expect(await run({ env })).toEqual(failure("could not connect to Discord"));
});

test("a token that is reset while it runs ends it", async () => {
  const { discord, bot } = await hostedBot();
  discord.gateway.drop(4004);
  expect(await bot.ended).toBe(1);
  expect(bot.stderr.trimEnd().split("\n").at(-1)).toMatch(/^Discord refused DISCORD_TOKEN/);
});

test("SIGTERM closes the database", async () => {
  const { discord, bot, folder } = await hostedBot();
  const journal = join(folder, "data/waterskin.db-wal");
  await discord.run("campaign start");
  expect(existsSync(journal)).toBe(true);
  expect(await bot.stop()).toBe(0);
  expect(existsSync(journal)).toBe(false);
});

test("the log of a failed reply holds no token and no user's text", async () => {
  const { discord, bot } = await hostedBot();
  discord.sabotage({ call: /callback/, status: 400, code: 50035 });
  const { payload } = await discord.run("campaign start", { name: "Veiled Alliance" });
  await bot.says("50035");
  for (const secret of [TOKEN, payload.token, "Veiled"]) expect(bot.stderr).not.toContain(secret);
});
