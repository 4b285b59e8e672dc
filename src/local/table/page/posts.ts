import type { Post, Press } from "../protocol.ts";
import { byId, element } from "./dom.ts";
import { type OnPress, renderMessage } from "./message.ts";

const list = byId("posts", HTMLElement);
const drawn = new Map<string, { edits: number; article: HTMLElement }>();

/** Touches only what has changed, so that a screen reader hears each message once and the scroll stays put. */
export function showPosts(posts: readonly Post[], onPress: OnPress): void {
  const wanted = new Set(posts.map(({ id }) => id));
  for (const [id, { article }] of drawn) {
    if (wanted.has(id)) continue;
    article.remove();
    drawn.delete(id);
  }

  let previous: HTMLElement | undefined;
  let latest: HTMLElement | undefined;
  for (const post of posts) {
    const old = drawn.get(post.id);
    const article = old?.edits === post.edits ? old.article : renderPost(post, onPress);
    if (!old) {
      list.insertBefore(article, previous ? previous.nextSibling : list.firstChild);
      if (post.prompt) latest = article;
    } else if (article !== old.article) {
      replaceKeepingFocus(old.article, article);
    }
    drawn.set(post.id, { edits: post.edits, article });
    previous = article;
  }
  if (latest) void reveal(latest);
}

/** Scrolls to the end, or to the reply's first line if it is taller than the window. */
async function reveal(article: HTMLElement): Promise<void> {
  article.scrollIntoView();
  await Promise.allSettled([...article.querySelectorAll("img")].map((image) => image.decode()));
  const overtaken = article.matches(":has(~ article .prompt)");
  if (!overtaken) article.scrollIntoView();
}

/** The focus goes to the same button, or else the control in its place, so that Enter can turn page after page. */
export function replaceKeepingFocus(old: Element, fresh: Element): void {
  const controlsOf = (parent: Element): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>("button, select")];
  const before = controlsOf(old);
  const focused = before.find((control) => control === document.activeElement);
  old.replaceWith(fresh);
  if (!focused) return;
  const after = controlsOf(fresh);
  const same = after.find((control) => purposeOf(control) === purposeOf(focused));
  (same ?? after[before.indexOf(focused)] ?? after.at(-1))?.focus({ preventScroll: true });
}

/** A button that names the next page is known by its arrow. */
function purposeOf({ textContent: label }: HTMLElement): string {
  return /[‹›]/.exec(label)?.[0] ?? label;
}

function renderPost({ id, prompt, message }: Post, onPress: OnPress): HTMLElement {
  return element(
    "article",
    { className: message.private ? "private" : "" },
    prompt && element("img", { src: "icon.svg", alt: "", className: "avatar" }),
    prompt &&
      element(
        "p",
        { className: "prompt" },
        element("b", { className: `seat-${prompt.seat}` }, `@${prompt.seat}`),
        prompt.text.startsWith("/") ? " used " : " chose ",
        element("span", {}, prompt.text),
      ),
    renderMessage(message, (press: Press) => onPress({ ...press, post: id })),
    message.private && element("small", { className: "only-you" }, "Only you can see this"),
  );
}
