/** Fluent isolates all that it inserts, and lets each insertion's first letter set its direction. */
const [RIGHT_TO_LEFT, BY_FIRST_LETTER, END] = ["\u2067", "\u2068", "\u2069"];
const OPENING = /[\u2066-\u2068]/;
const ARABIC_LETTER = /(?=\p{L})\p{Script=Arabic}/u;
const IDLE_ISOLATE = /\u2068([^\u2066-\u2069\u0590-\u08ff\ufb1d-\ufefc]*)\u2069/g;

/** In left-to-right text, only right-to-left insertions need their marks. */
export function withoutIdleIsolates(text: string): string {
  const shorter = text.replace(IDLE_ISOLATE, "$1");
  return shorter === text ? text : withoutIdleIsolates(shorter);
}

/**
 * An insertion made only of insertions has no first letter of its own, and would run left to
 * right. So in Arabic text, any insertion with Arabic in it is turned outright.
 */
export function withArabicTurned(text: string): string {
  const signs = [...text];
  const open: number[] = [];
  signs.forEach((sign, at) => {
    if (OPENING.test(sign)) open.push(at);
    else if (sign === END) open.pop();
    else if (ARABIC_LETTER.test(sign)) {
      for (const start of open) if (signs[start] === BY_FIRST_LETTER) signs[start] = RIGHT_TO_LEFT;
    }
  });
  return signs.join("");
}
