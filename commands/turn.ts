import type { Command } from "../src/app/command.ts";

export const turn: Command[] = [];
