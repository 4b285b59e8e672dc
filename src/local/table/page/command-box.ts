import type { Hints } from "../protocol.ts";
import { byId } from "./dom.ts";
import { HintList } from "./hint-list.ts";

/** What one seat has typed, which may hold secrets. */
class Typing {
  readonly history: string[] = [];
  draft = "";
  files: File[] = [];
}

export interface Wiring {
  hintsFor(line: string): Promise<Hints | undefined>;
  /** False if the line could not be read, or never arrived. */
  send(line: string, files: readonly File[]): Promise<boolean>;
}

const box = byId("line", HTMLInputElement);
const chooser = byId("file", HTMLInputElement);
const attach = byId("attach", HTMLButtonElement);

export class CommandBox {
  private readonly list = new HintList(box, (value) => this.accept(value));
  /** Those on show, with the line that they were made for. */
  private hints: (Hints & { line: string }) | undefined;
  private readonly seats = new Map<string, Typing>();
  private typing = new Typing();
  /** How far back in the history the box is. */
  private recalled = 0;

  constructor(private readonly wiring: Wiring) {
    box.oninput = () => {
      this.recalled = 0;
      this.list.mark(undefined);
      void this.suggest();
    };
    box.onkeydown = (event) => {
      if (!event.isComposing && this.answerKey(event)) event.preventDefault();
    };
    box.onblur = () => this.list.show(undefined);
    attach.onclick = () => chooser.click();
    chooser.onchange = () => this.takeFiles();
    byId("composer", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      void this.submit();
    };
  }

  focus(): void {
    box.focus();
  }

  /** Puts one seat's typing away, and brings out the other's. */
  handTo(seat: string): void {
    this.typing.draft = box.value;
    this.typing = this.seats.get(seat) ?? new Typing();
    this.seats.set(seat, this.typing);
    this.recalled = 0;
    box.value = this.typing.draft;
    void this.suggest();
  }

  fill(line: string): void {
    box.value = line;
    box.focus();
    box.scrollLeft = box.scrollWidth;
    this.list.mark(undefined);
    void this.suggest();
  }

  /** The slash may be left out. */
  private get line(): string {
    return box.value.trimStart().replace(/^(?=[^/])/, "/");
  }

  private async suggest(): Promise<void> {
    const { line } = this;
    const hints = line.trim() === "" ? undefined : await this.wiring.hintsFor(line);
    if (line !== this.line) return;
    this.hints = hints && { ...hints, line };
    attach.hidden = !hints?.usage?.uploads.length;
    this.list.show(document.activeElement === box ? hints : undefined);
  }

  /** Whether the key was used. */
  private answerKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { list, hints } = this;
    if (key === "Escape") {
      list.show(undefined);
      return true;
    }
    if (key === "ArrowUp" || key === "ArrowDown") {
      if (list.isOpen) list.move(key === "ArrowUp" ? -1 : 1);
      else this.recall(key === "ArrowUp" ? 1 : -1);
      return true;
    }
    if (!list.isOpen || hints?.line !== this.line) return false;
    const tabbed = key === "Tab" && !shiftKey;
    const value = tabbed ? (list.markedValue ?? hints.suggestions[0]?.value) : key === "Enter" && list.markedValue;
    if (value) this.accept(value);
    return Boolean(value);
  }

  private accept(value: string): void {
    const { line = "", fragment = "", usage } = this.hints ?? {};
    if (usage?.uploads.some((option) => value === `${option}:`)) chooser.click();
    this.fill(line.slice(0, line.length - fragment.length) + (/[: ]$/.test(value) ? value : `${value} `));
  }

  private recall(step: 1 | -1): void {
    // A line half typed is never lost to an arrow key.
    if (this.recalled === 0 && box.value !== "") return;
    const { history } = this.typing;
    this.recalled = Math.max(0, Math.min(history.length, this.recalled + step));
    box.value = history[history.length - this.recalled] ?? "";
  }

  /** Writes each chosen file into the line, under the next option that takes one. They replace any chosen before. */
  private takeFiles(): void {
    const options = this.hints?.usage?.uploads ?? [];
    const chosen = [...(chooser.files ?? [])].slice(0, options.length);
    if (chosen.length === 0) return;
    // A quote in a name would end it early.
    const files = chosen.map((file) => new File([file], file.name.replace(/["“”]/g, "'").trim()));
    this.typing.files = files;
    chooser.value = "";
    const others = this.line.replace(new RegExp(`\\s(${options.join("|")}):("[^"]*"|\\S*)`, "g"), "").trimEnd();
    this.fill(`${others} ${files.map(({ name }, index) => `${options[index]}:"${name}" `).join("")}`);
  }

  private async submit(): Promise<void> {
    const line = this.line.trim();
    if (line === "") return;
    const { typing } = this;
    if (line !== typing.history.at(-1)) typing.history.push(line);
    this.recalled = 0;
    this.fill("");
    const files = typing.files.filter(({ name }) => line.includes(name));
    if ((await this.wiring.send(line, files)) || box.value !== "" || typing !== this.typing) return;
    // It comes back, to be mended.
    box.value = line;
    await this.suggest();
    this.list.show(undefined);
  }
}
