// Keeps the draft on the server. Until the server has an edit, the tab's own storage has it too, so
// that it outlasts a reload and a new sign-in.

const PAUSE_MILLISECONDS = 700;
const RETRY_MILLISECONDS = 4000;
const MOST_ON_LEAVING = 64_000; // bytes, that a browser still sends for a page that is gone

// Throws an error that has the server's words, and its `status` if it answered.
export async function ask(address, options = {}) {
  const answer = await fetch(address, { ...options, headers: { Accept: "application/json" }, signal: AbortSignal.timeout(60_000) }).catch(() => null);
  if (answer?.ok) return answer;
  const detail = (await answer?.json().catch(() => null))?.detail;
  throw Object.assign(new Error(detail ?? "The server cannot be reached."), { status: detail && answer.status });
}

// A browser may refuse storage, or have no room.
function stored(act) {
  try {
    return act(sessionStorage);
  } catch {
    return null;
  }
}

export class Draft {
  #timer = null;
  #isLeaving = false; // if so, the next page may have been made before the last save
  #saving = Promise.resolve();

  // `onState` is given "saving", "saved", "copied" or an error.
  constructor({ address, revision, texts }, onState) {
    const writer = crypto.getRandomValues(new Uint32Array(3)).join("");
    Object.assign(this, { address, revision, writer, texts: Object.fromEntries(texts), onState, isSaved: true });
    const unsaved = stored((storage) => JSON.parse(storage.getItem(address)));
    if (unsaved) {
      Object.assign(this, unsaved, { writer, isSaved: false }); // a duplicated tab has this storage too
      this.#saveIn(0);
    }
  }

  change(path, text) {
    this.texts = { ...this.texts, [path]: text.toWellFormed() };
    this.isSaved = false;
    this.#stash();
    if (!this.hasFailed) this.onState("saving");
    this.#timer ??= setTimeout(() => this.#saveIn(0), PAUSE_MILLISECONDS);
  }

  // One at a time. Afterwards, the draft at `address` is what this page shows.
  save() {
    const saved = this.#saving.then(() => this.#send());
    this.#saving = saved.catch(() => {});
    return saved;
  }

  // Says whether that is likely to work. If not, the browser should ask before it leaves.
  saveOnLeaving() {
    if (this.isSaved) return true;
    this.#isLeaving = true;
    const body = new Blob([this.#edit()]);
    if (this.hasFailed || body.size > MOST_ON_LEAVING) return false;
    ask(this.address, { method: "POST", body, keepalive: true }).catch(() => {});
    return true;
  }

  #edit() {
    return JSON.stringify({ texts: this.texts, revision: this.revision, writer: this.writer });
  }

  #stash() {
    stored((storage) => storage.setItem(this.address, this.#edit()));
  }

  #saveIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = null;
      this.save().catch(() => {});
    }, milliseconds);
  }

  async #send() {
    const sent = this.texts;
    try {
      const { address, revision } = await (await ask(this.address, { method: "POST", body: this.#edit() })).json();
      const isCopy = address !== this.address;
      stored((storage) => storage.removeItem(this.address));
      Object.assign(this, { address, revision, isSaved: sent === this.texts, hasFailed: false });
      if (!this.isSaved || this.#isLeaving) this.#stash();
      this.onState(isCopy ? "copied" : this.isSaved ? "saved" : "saving");
    } catch (error) {
      this.hasFailed = true;
      this.#saveIn(RETRY_MILLISECONDS);
      this.onState(error);
      throw error;
    }
  }
}
