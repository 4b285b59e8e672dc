import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { packagePath } from "../src/paths.ts";
import { SETTINGS } from "../src/rules/settings.ts";
import { FORMAT } from "../src/store/document.ts";
import { unpack, upload } from "./support/files.ts";
import { scratchFolder } from "./support/fixtures.ts";
import { openTable } from "./support/table.ts";

// What earlier versions stored. If a test here fails, mend the program: the fixtures are never made again.

const ROOT = packagePath("test/fixtures");
const ENDING = ".waterskin.jsonl.gz";
const games = readdirSync(ROOT)
  .filter((name) => name.startsWith("format-"))
  .flatMap((format) =>
    readdirSync(join(ROOT, format))
      .filter((name) => name.endsWith(ENDING))
      .map((name) => ({ format, setting: name.replace(ENDING, ""), bytes: readFileSync(join(ROOT, format, name)) })),
  );

test("the present format has a fixture for each setting", () => {
  const present = games.filter(({ format }) => format === `format-${FORMAT}`).map(({ setting }) => setting);
  expect(present.sort()).toEqual(SETTINGS.map(({ id }) => id).sort());
});

describe.each(games)("$setting, in $format", ({ format, setting, bytes }) => {
  const [{ campaign }, ...entries] = unpack({ bytes });

  /** A later version may add to a campaign, but must keep all that it had. */
  async function expectWhole(table) {
    const [heading, ...kept] = unpack((await table.play("/campaign export")).files[0]);
    expect(heading.campaign).toMatchObject(campaign);
    expect(kept).toMatchObject(entries);
    await table.play("/party", "/campaign export format:log-csv secret:true");
  }

  test("is imported whole, and plays on", async () => {
    const table = await openTable();
    expect((await table.type("/campaign import", { file: upload({ bytes }) })).text).toContain("Imported");
    await expectWhole(table);
    await table.play("/advance-day");
    expect(table.campaign().minute).toBeGreaterThan(campaign.minute);
  });

  test("opens whole from its database, with its people and its undo", async () => {
    const path = join(scratchFolder(), "waterskin.db");
    copyFileSync(join(ROOT, format, "waterskin.db"), path);
    const table = await openTable({ path });
    const channel = table.db.$client.prepare("update channels set channel = 'game' where channel = ?").run(setting);
    expect(channel.changes).toBe(1);
    await expectWhole(table);
    expect((await table.play("/character sheet who:Zoë")).text).toContain("@player");

    expect((await table.play("/redo")).text).toContain("Taken back");
    while (table.campaign().characters.length > 0) await table.play("/undo");
    expect(table.campaign().stocks).toEqual([]);
  });

  test("gives a party-csv that is read back whole", async () => {
    const table = await openTable();
    await table.type("/campaign import", { file: upload({ bytes }) });
    const { files } = await table.play("/campaign export format:party-csv");
    await table.play(`#lobby /campaign start setting:${setting} name:Copy`);
    await table.type("#lobby /character import", { file: upload(files[0]) });
    const sheets = ({ characters }) =>
      characters.map(({ id, sips, wasShort, ration, orders, condition, ...sheet }) => sheet);
    expect(sheets(table.campaign("lobby"))).toEqual(sheets(table.campaign()));
  });
});
