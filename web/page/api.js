// Questions to the server. A reply is lines of JSON, and the last is the answer or an error.

/**
 * @typedef {Record<string, string>} Settings
 * @typedef {{settings: Settings, before?: unknown, files?: File[]}} Question
 * @typedef {Record<string, (content: any) => void>} Listeners by the kind of line
 * @typedef {{parts: (string | {option: string})[], about?: string}} Sentence
 */

/** What is wrong, and the options to blame. */
export class Problem extends Error {
  /**
   * @param {Sentence | string} sentence
   * @param {string[]} [options]
   * @param {boolean} [isInTheInput] and not in a limit or the connection
   */
  constructor(sentence, options = [], isInTheInput = false) {
    super();
    this.sentence = typeof sentence === "string" ? { parts: [sentence] } : sentence;
    this.options = options;
    this.isInTheInput = isInTheInput;
  }
}

/** @param {ReadableStream<BufferSource>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

/** Asks one question at a time. A new one ends the last, so a late answer is never heard. */
export class Channel {
  #controller = new AbortController();

  /** Closing the connection ends the server's job too. */
  cancel() {
    this.#controller.abort();
  }

  /**
   * @param {string} route
   * @param {Question} question
   * @param {Listeners & {error: (problem: Problem) => void}} listeners
   */
  async ask(route, { files = [], ...question }, listeners) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    const heading = JSON.stringify({ ...question, files: files.map(({ name, size }) => ({ name, size })) });
    try {
      const response = await fetch(`api/${route}`, {
        method: "POST",
        body: new Blob([heading, "\n", ...files]),
        signal,
      });
      if (!response.body || response.headers.get("Content-Type") !== "application/x-ndjson") {
        throw new Problem(`Refused: ${(await response.text()).trim()}.`);
      }
      for await (const line of linesOf(response.body)) {
        if (signal.aborted) return;
        const [[kind, content]] = Object.entries(JSON.parse(line));
        if (kind === "error") throw new Problem(content.sentence, content.options, content.isInTheInput);
        listeners[kind]?.(content);
        if (kind === "answer") return;
      }
      throw new Problem("The workbench stopped before it answered.");
    } catch (error) {
      if (signal.aborted) return;
      const isOurs = error instanceof Problem;
      listeners.error(
        isOurs ? error : new Problem("The workbench does not answer. Is chutes serve still running?"),
      );
    }
  }
}
