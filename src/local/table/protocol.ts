import type { APIModalInteractionResponseCallbackData } from "discord-api-types/v10";
import type { Message, Suggestion } from "../../views/reply.ts";

// What the server and the page say to each other. Both compile this file, so it holds types alone.

export type Form = APIModalInteractionResponseCallbackData;

/** A message whose files are fetched apart. */
export interface Shown extends Omit<Message, "files"> {
  files: { name: string; url: string; size: number; description?: string | undefined }[];
}

export interface Post {
  id: string;
  /** How many times a button has replaced its message. */
  edits: number;
  /** Who asked, and with what line or button. A follow-up has none. */
  prompt?: { seat: string; text: string } | undefined;
  message: Shown;
}

export interface Tip {
  line: string;
  why: string;
}

/** All that one seat sees. */
export interface View {
  posts: Post[];
  /** Absent while no campaign is played. */
  board?: Shown | undefined;
  tips: readonly Tip[];
}

/** A button, a menu's pick or a filled form. `post` is absent for one on the board. */
export interface Press {
  post?: string | undefined;
  label: string;
  customId: string;
  options: Record<string, string>;
}

/** `error` is for a line that was never sent to a command. */
export type Answer = { view: View; form?: Form | undefined } | { error: string };

export interface Usage {
  name: string;
  description: string;
  /** The command's options that take a file. */
  uploads: string[];
}

/** Each suggestion's `value` can stand in place of `fragment`, the end of the line. */
export interface Hints {
  fragment: string;
  suggestions: Suggestion[];
  /** Absent until the line names a command. */
  usage?: Usage | undefined;
}
