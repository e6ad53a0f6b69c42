// A text area whose own letters are invisible. The lines in sight are drawn beneath it, in color.

import { linesOf } from "./tokens.js";

const MOST_UNDOS = 300;
const BURST_MILLISECONDS = 700; // typing with no longer pause is undone as one

const make = (tag, className, ...children) => {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
};

export class Editor {
  #files = new Map(); // by path: its `states`, which of them it is `at`, and how far it is scrolled
  #lines = [];
  #mark = null;
  #typedAt = 0;
  #tabLeaves = false;

  // `onChange` is given a path and its text.
  constructor(area, drawn, place, texts, onChange) {
    Object.assign(this, { area, drawn, place, onChange });
    for (const [path, text] of Object.entries(texts)) this.#files.set(path, { states: [{ text, start: 0, end: 0 }], at: 0, top: 0 });
    area.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    area.addEventListener("input", ({ inputType }) => this.#record(/^(insertText|insertCompositionText|deleteContent)/.test(inputType)));
    area.addEventListener("keydown", (event) => this.#onKey(event));
    area.addEventListener("blur", () => (this.#tabLeaves = false));
    area.addEventListener("scroll", () => this.#draw());
    document.addEventListener("selectionchange", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(area);
  }

  get #file() {
    return this.#files.get(this.path);
  }

  get #lineHeight() {
    return parseFloat(getComputedStyle(this.area).lineHeight);
  }

  open(path) {
    if (this.#file) this.#file.top = this.area.scrollTop;
    this.path = path;
    this.#restore();
    this.area.scrollTo(0, this.#file.top);
    this.#draw();
  }

  // The mark stays until that file is edited. With no path, there is none.
  mark(path, line, message) {
    this.#mark = path ? { path, line, message } : null;
    if (path === this.path) this.#reveal(line - 1);
    this.#draw();
  }

  #reveal(index) {
    const { area } = this;
    const top = index * this.#lineHeight;
    if (top < area.scrollTop || top + 2 * this.#lineHeight > area.scrollTop + area.clientHeight) area.scrollTop = top - area.clientHeight / 2;
  }

  #caret() {
    const before = this.area.value.slice(0, this.area.selectionStart).split("\n");
    return [before.length - 1, before.at(-1)];
  }

  #draw() {
    const { area, drawn } = this;
    const height = this.#lineHeight;
    const first = Math.max(0, Math.floor(area.scrollTop / height) - 1);
    const [caretLine, typed] = this.#caret();
    const rows = this.#lines.slice(first, first + Math.ceil(area.clientHeight / height) + 2).map((pieces, n) => {
      const text = make("span", "text", ...pieces.map(([piece, kind]) => (kind ? make("span", kind, piece) : piece)));
      const row = make("div", first + n === caretLine ? "current" : "", make("span", "gutter", first + n + 1), text);
      if (this.#mark?.path === this.path && this.#mark.line === first + n + 1) {
        row.className = "wrong";
        text.append(make("span", "why", this.#mark.message));
      }
      return row;
    });
    drawn.replaceChildren(...rows);
    drawn.style.setProperty("--down", `${first * height - area.scrollTop}px`);
    drawn.style.setProperty("--across", `${-area.scrollLeft}px`);
    this.place.textContent = `Line ${caretLine + 1}, column ${typed.length + 1}`;
  }

  #restore() {
    const { text, start, end } = this.#file.states[this.#file.at];
    this.area.value = text.replace(/^\uFEFF/, ""); // typing could push this unseen mark into the code
    this.area.setSelectionRange(start, end);
    this.#lines = linesOf(this.path, this.area.value);
    this.#typedAt = 0;
  }

  #changed() {
    if (this.#mark?.path === this.path) this.#mark = null;
    this.#lines = linesOf(this.path, this.area.value);
    this.#draw();
    this.onChange(this.path, this.area.value);
  }

  #selection() {
    return { start: this.area.selectionStart, end: this.area.selectionEnd };
  }

  // A browser has one history for the whole page, so each file keeps its own.
  #record(isTyping) {
    const file = this.#file;
    const joins = isTyping && performance.now() - this.#typedAt < BURST_MILLISECONDS && this.#typedAt;
    file.states = [...file.states.slice(0, file.at + (joins ? 0 : 1)), { text: this.area.value, ...this.#selection() }].slice(-MOST_UNDOS);
    file.at = file.states.length - 1;
    this.#typedAt = isTyping ? performance.now() : 0;
    this.#changed();
  }

  #travel(step) {
    if (!this.#file.states[this.#file.at + step]) return;
    this.#file.at += step;
    this.#restore();
    this.#reveal(this.#caret()[0]);
    this.#changed();
  }

  #replace(start, end, text, selection = "end") {
    Object.assign(this.#file.states[this.#file.at], this.#selection());
    this.area.setRangeText(text, start, end, selection);
    this.#record(false);
  }

  get #unit() {
    return /\.[cm]?js$/i.test(this.path) ? "  " : "    ";
  }

  #indent(isOutwards) {
    const { value } = this.area;
    const { start, end } = this.#selection();
    if (start === end && !isOutwards) return this.#replace(start, end, this.#unit.slice(this.#caret()[1].length % this.#unit.length));
    const from = start - this.#caret()[1].length;
    const to = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
    const [pattern, spaces] = isOutwards ? [new RegExp(`^(\t| {1,${this.#unit.length}})`, "gm"), ""] : [/^(?=.)/gm, this.#unit];
    const moved = value.slice(from, to).replace(pattern, spaces);
    this.#replace(from, to, moved, "select");
    const caret = Math.max(from, start + moved.length - (to - from));
    if (start === end) this.area.setSelectionRange(caret, caret);
  }

  #beforeInput(event) {
    const { start, end } = this.#selection();
    const [line, typed] = this.#caret();
    const isIndented = start === end && typed.endsWith(this.#unit) && !typed.trim();
    const outwards = start - this.#unit.length;
    if (event.inputType.startsWith("history")) this.#travel(event.inputType === "historyUndo" ? -1 : 1);
    else if (event.inputType === "insertLineBreak") {
      this.#replace(start, end, `\n${typed.match(/^\s*/)[0]}${/[:{([]$/.test(typed.trimEnd()) ? this.#unit : ""}`);
      this.area.scrollLeft = 0;
      this.#reveal(line + 1);
    } else if (isIndented && event.inputType === "deleteContentBackward") this.#replace(outwards, end, "");
    else if (isIndented && event.inputType === "insertText" && event.data === "}") this.#replace(outwards, end, "}");
    else return void Object.assign(this.#file.states[this.#file.at], { start, end });
    event.preventDefault();
  }

  #onKey(event) {
    if (event.isComposing) return; // the key is the input method's
    const key = event.key.toLowerCase();
    const leaves = this.#tabLeaves;
    if (key !== "shift") this.#tabLeaves = key === "escape";
    if ((event.ctrlKey || event.metaKey) && !event.altKey && ["y", "z"].includes(key)) this.#travel(key === "y" || event.shiftKey ? 1 : -1);
    else if (key === "tab" && !leaves) this.#indent(event.shiftKey);
    else return;
    event.preventDefault();
  }
}
