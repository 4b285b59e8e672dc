import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import config from "../drizzle.config.ts";

// Generating into a copy leaves the real migrations alone. drizzle-kit takes relative paths only.
const copy = mkdtempSync(join("dist", "migrations-"));
cpSync("migrations", copy, { recursive: true });
const generate = ["generate", "--dialect", config.dialect, "--schema", String(config.schema), "--out", copy];
const { stdout, stderr } = spawnSync("node", ["node_modules/drizzle-kit/bin.cjs", ...generate], { encoding: "utf8" });
rmSync(copy, { recursive: true });

// drizzle-kit exits with 0 even when it fails, so only its word for "nothing to do" counts.
if (stdout.includes("No schema changes")) {
  console.log("The migrations match the schema.");
} else {
  console.error(`${stdout}${stderr}\nThe migrations don't match the schema: run "npx drizzle-kit generate".`);
  process.exitCode = 1;
}
