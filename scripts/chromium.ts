import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const folders = process.env.PATH?.split(delimiter) ?? [];

/** The browser for the table's tests and its screenshot: the one that CHROMIUM_PATH names, or else one on PATH. */
export const CHROMIUM =
  process.env.CHROMIUM_PATH || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const NO_CHROMIUM = "No Chromium was found on PATH. Install it, or set CHROMIUM_PATH.";

export async function launchChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}
