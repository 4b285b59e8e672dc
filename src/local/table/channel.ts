import { randomUUID } from "node:crypto";
import type { Shell } from "../../app/shell.ts";
import { decodeControl } from "../../views/controls.ts";
import type { Attachment, Message } from "../../views/reply.ts";
import { type Action, requestFrom, type Seat } from "../seats.ts";
import type { Form, Post, Shown, Tip, View } from "./protocol.ts";

interface Kept extends Pick<Post, "id" | "edits"> {
  /** The seat that was answered, and so the only one to see a private message. */
  seat: Seat;
  message: Message;
  /** The line or button behind it, for that seat and for the other. Options and private buttons may hold secrets. */
  asked?: { own: string; open: string } | undefined;
}

export interface Result {
  messages: readonly Message[];
  form?: Form;
}

const RECENT_POSTS = 100;

/** The table's one channel. It does what Discord does with a reply: posts it, or edits the message that was pressed. */
export class Channel {
  /** Things to try. Each goes once the GM has run its command, and all go with their campaign. */
  tips: readonly Tip[] = [];
  private posts: Kept[] = [];

  constructor(private readonly shell: Shell) {}

  /** `text` is the line or the button's label, and `source` the post whose control was used. */
  async send(seat: Seat, action: Action, text: string, source?: string): Promise<Result> {
    const reply = await this.shell.handle(requestFrom(seat, action));
    if (reply.kind === "form") return { messages: [], form: reply.form };
    if (reply.kind === "silence" || reply.kind === "suggestions") return { messages: [] };
    const command = action.kind === "control" ? decodeControl(action.customId).command : action.name;
    if (seat === "gm") this.tips = this.tips.filter(({ line }) => line !== `/${command}`);

    const messages = reply.kind === "deferred" ? await reply.finish() : reply.messages;
    const [first, ...rest] = messages;
    const pressed = this.seenBy(seat).find(({ id }) => id === source);
    // An edit keeps the old message's audience, so private words never replace public ones.
    if (reply.kind === "update" && pressed && (pressed.message.private || !first.private)) {
      pressed.message = { ...first, private: pressed.message.private };
      pressed.edits++;
    } else {
      const open = action.kind === "command" ? `/${action.name}` : pressed?.message.private ? "in private" : text;
      this.post(seat, first, { own: text, open });
    }
    for (const message of rest) this.post(seat, message);
    return { messages };
  }

  async view(seat: Seat): Promise<View> {
    const posts = this.seenBy(seat).map(({ id, edits, seat: asker, asked, message }) => ({
      ...{ id, edits },
      prompt: asked && { seat: asker, text: asker === seat ? asked.own : asked.open },
      message: shown(message, `/api/${seat}/files/${id}/${edits}`),
    }));
    const board = await this.board(seat);
    if (!board) this.tips = [];
    return { posts, board, tips: seat === "gm" ? this.tips : [] };
  }

  file(seat: Seat, post: string, name: string): Attachment | undefined {
    return this.seenBy(seat)
      .find(({ id }) => id === post)
      ?.message.files.find((file) => file.name === name);
  }

  /** The board is what `/party` would say now. That is refused, in private, while there is no campaign. */
  async board(seat: Seat): Promise<Shown | undefined> {
    const reply = await this.shell.handle(requestFrom(seat, { kind: "command", name: "party", options: {} }));
    return "messages" in reply && !reply.messages[0].private ? { ...reply.messages[0], files: [] } : undefined;
  }

  private post(seat: Seat, message: Message, asked?: Kept["asked"]): void {
    this.posts = [...this.posts, { id: randomUUID(), edits: 0, seat, asked, message }].slice(-RECENT_POSTS);
  }

  private seenBy(seat: Seat): Kept[] {
    return this.posts.filter((post) => !post.message.private || post.seat === seat);
  }
}

function shown({ files, ...message }: Message, folder: string): Shown {
  return {
    ...message,
    files: files.map(({ name, description, bytes }) => ({
      ...{ name, description, size: bytes.length },
      url: `${folder}/${encodeURIComponent(name)}`,
    })),
  };
}
