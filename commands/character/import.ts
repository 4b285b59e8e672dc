import type { Command } from "../../src/app/command.ts";

export const characterImport: Command[] = [];
