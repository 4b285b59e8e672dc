import { type Refusal, refuse, refused } from "../refusal.ts";
import type { Setting } from "../setting.ts";
import { fold } from "../text/names.ts";
import { anyOf } from "../text/words.ts";
import type { Method } from "./method.ts";
import { type RaceOption, type Rolling, rollingOf } from "./rolling.ts";

/** `3`, `method 3`, `III` and `Method III` are all one method. */
function isCalled({ id, name }: Method, typed: string): boolean {
  const bare = (text: string): string => fold(text).replace(/^method ?|:.*/g, "");
  return [id, name].map(bare).includes(bare(typed));
}

export function methodsMatching({ methods }: Rolling, typed: string): Method[] {
  const named = methods.filter((method) => isCalled(method, typed));
  const described = methods.filter(({ name, summary }) => fold(`${name} ${summary}`).includes(fold(typed)));
  return [...new Set([...named, ...described])];
}

export function findMethod(setting: Setting, typed: string): Method | Refusal {
  const { methods } = rollingOf(setting);
  const method = methods.find((each) => isCalled(each, typed));
  if (method) return method;
  return refuse(
    methods.length > 1
      ? `There is no method "${typed}". Choose ${anyOf(methods.map(({ id }) => id))}.`
      : `The option method doesn't apply to ${setting.title}. Use /stats by itself, for ${methods[0].summary}.`,
  );
}

export function findRace(setting: Setting, typed: string): RaceOption | Refusal {
  const { races } = rollingOf(setting);
  if (races.length === 0) return refuse(`The option race doesn't apply to ${setting.title}. Use /stats by itself.`);
  const build = setting.people.build({ race: typed });
  if (refused(build)) return build;
  return (
    races.find(({ name }) => name === build.race) ??
    refuse(`The race ${build.race} has no rules to roll by. Use /stats by itself, and then /character add.`)
  );
}
