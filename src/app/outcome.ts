import { type Refusal, refuse } from "../rules/refusal.ts";
import type { Author } from "../store/changes.ts";
import type { Messages, Reply } from "../views/reply.ts";
import type { Seat, Visitor } from "./seat.ts";

/** A write for the shell to commit. What `write` returns makes the reply, and is called once it is on disk. */
export interface Deed {
  kind: "deed";
  write(author: Author): () => Reply | Promise<Reply> | Later;
}

/** Work too slow for Discord's three seconds. */
export interface Later {
  kind: "later";
  private: boolean;
  work(): Promise<Messages | Refusal | Resume>;
}

/** Goes back through the shell after slow work, since the campaign and the caller's rights may have changed. */
export type Resume = (visitor: Visitor) => Outcome;

/** A promise is for a reply that changes nothing and is quick, such as one with a picture. */
export type Outcome = Reply | Promise<Reply> | Refusal | Deed | Later;

export function deed(write: Deed["write"]): Deed {
  return { kind: "deed", write };
}

export function later(audience: "private" | "public", work: Later["work"]): Later {
  return { kind: "later", private: audience === "private", work };
}

export function resumeAt({ id }: Seat, resume: (seat: Seat) => Outcome): Resume {
  return ({ seat }) => (seat?.id === id ? resume(seat) : refuse("That campaign is no longer played here."));
}
