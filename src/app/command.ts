import type { Kinds } from "../rules/kinds.ts";
import { type Refusal, refuse, refused } from "../rules/refusal.ts";
import type { Setting } from "../rules/setting.ts";
import { tidy } from "../rules/text/names.ts";
import type { Suggestion } from "../views/reply.ts";
import type { Option, OptionShape } from "./options.ts";
import type { Outcome } from "./outcome.ts";
import type { GivenOptions } from "./request.ts";
import { type Access, NO_CAMPAIGN } from "./rights.ts";
import type { Seat, Visitor } from "./seat.ts";

interface Heading {
  /** The whole path, as in `water add`. */
  name: string;
  about: string;
  /** It is not registered: only the buttons, menus or forms of the command named here run it. */
  partOf?: string;
}

/** A command as the shell sees it. */
export interface Command extends Heading {
  access: Access;
  options: Readonly<Record<string, OptionShape>>;
  run(visitor: Visitor, given: GivenOptions): Outcome;
  suggest(visitor: Visitor, option: string, typed: string): readonly (string | Suggestion)[];
}

type Options<At> = Readonly<Record<string, Option<unknown, At>>>;

type Args<O> = {
  [Name in keyof O]: O[Name] extends { read: (...args: never[]) => infer T }
    ? Exclude<T, Refusal> | (O[Name] extends { required: true } ? never : undefined)
    : never;
};

interface Spec<At, O> extends Heading {
  options?: O;
  run(at: At, args: Args<O>): Outcome;
}

interface TableSpec<K extends Kinds, O> extends Spec<Seat<K>, O> {
  access: Exclude<Access, "anywhere">;
  /** For a command that one setting alone has: that setting, and the sentence that sends the others elsewhere. */
  only?: { setting: Setting<K>; instead: string };
  /** Refuses it where the campaign's switches or setting leave it nothing to do. */
  unless?(seat: Seat<K>): Refusal | undefined;
}

/** A command for a campaign's channels. */
export function command<K extends Kinds = Kinds, O extends Options<Seat<K>> = Record<never, never>>(
  spec: TableSpec<K, O>,
): Command {
  const { only, unless } = spec;
  return build(spec, spec.access, ({ seat }) => {
    if (!seat) return NO_CAMPAIGN;
    if (only && only.setting.id !== seat.setting.id) {
      return refuse(`/${spec.partOf ?? spec.name} doesn't apply to ${seat.setting.title}. ${only.instead}`);
    }
    return unless?.(seat as Seat<K>) ?? (seat as Seat<K>);
  });
}

/** A command that also works where there is no campaign. */
export function freeCommand<O extends Options<Visitor> = Record<never, never>>(spec: Spec<Visitor, O>): Command {
  return build(spec, "anywhere", (visitor) => visitor);
}

function build<At, O extends Options<At>>(
  spec: Spec<At, O>,
  access: Access,
  locate: (visitor: Visitor) => At | Refusal,
): Command {
  const { name, about, partOf } = spec;
  const options: Options<At> = spec.options ?? {};
  return {
    ...{ name, about, access, options, ...(partOf && { partOf }) },
    run(visitor, given) {
      const at = locate(visitor);
      if (refused(at)) return at;
      const args = readArgs(options, given, at);
      return refused(args) ? args : spec.run(at, args as Args<O>);
    },
    suggest(visitor, option, typed) {
      const at = locate(visitor);
      return refused(at) ? [] : (options[option]?.suggest?.(typed, at) ?? []);
    },
  };
}

function readArgs<At>(options: Options<At>, given: GivenOptions, at: At): Record<string, unknown> | Refusal {
  const args: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(options)) {
    const raw = given[name];
    const value = typeof raw === "string" ? tidy(raw) : raw;
    if (value === undefined || value === "") {
      if (option.required) return refuse(`The ${name} can't be empty.`);
      continue;
    }
    const read = option.read(value, at, name);
    if (refused(read)) return read;
    args[name] = read;
  }
  return args;
}
