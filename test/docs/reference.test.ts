import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { commands } from "../../commands/index.ts";
import { commandReference } from "../../scripts/command-reference.ts";

test("the command reference is that of the commands (`npm run docs` rewrites it)", async () => {
  await expect(commandReference(commands)).toMatchFileSnapshot("../../docs/command-reference.md");
});

test("every link between the docs leads somewhere", () => {
  const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
    path.endsWith(".md"),
  );
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([\w./-]+\.\w+|LICENSE)/g)].map(([, to]) =>
      join(dirname(page), to),
    ),
  );
  expect(links).toContain("docs/commands.md");
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});
