// Finds comments, strings, numbers and keywords. The classes are Pygments', which code.css colors.

const words = (list) => `\\b(?:${list.replaceAll(" ", "|")})\\b`;
const quoted = (mark) => String.raw`${mark}(?:\\.|[^${mark}\\\n])*${mark}?`;
const between = (start, end) => String.raw`${start}[^]*?(?:${end}|$)`;

const HASH = "#.*";
const SLASHES = `//.*|${between("/\\*", "\\*/")}`;
const STRING = `${quoted('"')}|${quoted("'")}`;
const SHARED = "break continue else false for if return true while";
const LIKE_C = `${SHARED} case catch class const default do enum new static switch this throw try void`;

function grammar(comment, string, keywords) {
  const parts = {
    c: comment,
    s: string,
    k: keywords,
    m: String.raw`\b\d[\w.]*`,
    kt: String.raw`\b[A-Z]\w*|\bself\b`,
    nf: String.raw`\b[a-z_]\w*(?=!?\()`,
  };
  return new RegExp(Object.entries(parts).map(([name, pattern]) => `(?<${name}>${pattern})`).join("|"), "g");
}

const GRAMMARS = {
  py: grammar(
    HASH,
    `${between('"""', '"""')}|${between("'''", "'''")}|${STRING}`,
    words("False None True and as assert break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield"),
  ),
  "c cc cpp cxx h hh hpp hxx": grammar(SLASHES, STRING, `#\\w+|${words(`${LIKE_C} auto bool char constexpr double float inline int long namespace nullptr override private public struct template typename unsigned using virtual`)}`),
  java: grammar(SLASHES, STRING, words(`${LIKE_C} abstract boolean char double extends final float implements import instanceof int interface long null package private protected public record super throws var`)),
  "js mjs cjs json": grammar(SLASHES, `${STRING}|${between("`", "`")}`, words(`${LIKE_C} async await export extends function import in instanceof let null of super typeof undefined var`)),
  // A lone quote begins a lifetime.
  rs: grammar(SLASHES, String.raw`${quoted('"')}|'(?:\\.|[^'\\\n])'`, words(`${SHARED} as const dyn enum fn impl in let loop match mod move mut pub ref static struct trait type use where`)),
  toml: grammar(HASH, STRING, words("true false")),
};

// For each line, its pieces: a text, and its class or nothing.
export function linesOf(path, text) {
  const suffix = path.split(".").pop().toLowerCase();
  const found = Object.entries(GRAMMARS).find(([suffixes]) => suffixes.split(" ").includes(suffix));
  const lines = [[]];
  const add = (piece, kind) =>
    piece.split("\n").forEach((part, n) => {
      if (n) lines.push([]);
      if (part) lines.at(-1).push([part, kind]);
    });
  let done = 0;
  for (const match of found ? text.matchAll(found[1]) : []) {
    add(text.slice(done, match.index));
    add(match[0], Object.keys(match.groups).find((name) => match.groups[name]));
    done = match.index + match[0].length;
  }
  add(text.slice(done));
  return lines;
}
