import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { fileURLToPath } from "node:url";
import { TOKEN } from "./payloads.ts";
import type { StandIn } from "./stand-in.ts";

export interface Launch {
  /** The working folder, which holds the database. */
  folder: string;
  args?: string[];
  env?: Record<string, string>;
  script?: string;
  /** No file of its may grow past this many 512-byte blocks, as on a full disk. */
  diskBlocks?: number;
}

const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

/** The built program in a process of its own. It inherits no settings, so a developer's real token is never used. */
export class Program {
  stdout = "";
  stderr = "";
  readonly child: ChildProcessWithoutNullStreams;
  /** The exit status, or the signal that killed it. */
  readonly ended: Promise<number | string>;
  private readonly activity = new EventEmitter();
  private running = true;

  constructor({ folder, args = [], env = {}, script = MAIN, diskBlocks }: Launch) {
    const limited = diskBlocks ? ["/bin/sh", "-c", `ulimit -f ${diskBlocks} && exec "$@"`, "sh"] : [];
    const [command = "", ...words] = [...limited, process.execPath, script, ...args];
    this.child = spawn(command, words, { cwd: folder, env });
    for (const stream of ["stdout", "stderr"] as const) {
      this.child[stream].setEncoding("utf8").on("data", (text: string) => {
        this[stream] += text;
        this.activity.emit("change");
      });
    }
    this.ended = once(this.child, "close").then(([status, signal]) => {
      this.running = false;
      this.activity.emit("change");
      return status ?? signal;
    });
  }

  /** Starts a bot on the stand-in, and waits until it is ready. */
  static async bot(discord: StandIn, launch: Launch): Promise<Program> {
    const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.url, ...launch.env };
    const program = new Program({ ...launch, env });
    await program.says("Ready");
    return program;
  }

  async says(text: string): Promise<void> {
    while (!this.stderr.includes(text) && !this.stdout.includes(text)) {
      if (!this.running) throw new Error(`The program ended without saying "${text}":\n${this.stderr}`);
      await once(this.activity, "change");
    }
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | string> {
    this.child.kill(signal);
    return this.ended;
  }
}
