// Speaks to a thinking worker directly, as the page does: in bincode, where a number is
// little-endian, a variant is its index, and a list starts with its length.

const number = (size) => (value) => Array.from({ length: size }, (_, byte) => Math.floor(value / 256 ** byte) % 256);
const [variant, long] = [number(4), number(8)];
const string = (text) => [...long(text.length), ...Buffer.from(text)];
const points = (list) => [...long(list.length), ...list.flatMap(string)];

const FINDINGS = ["turns", "hint", "review", "answer", "analysis", "ruling"];

/** A job about a freestyle game. */
const job = (task, moves) => [...variant(0), 1, ...task, ...variant(0), ...points([]), ...points([]), ...variant(0), ...points(moves)];

export const requests = {
  move: (moves = [], level = 1) => job([...variant(0), level, ...long(1), 0], moves),
  hint: (moves) => job(variant(1), moves),
  analyse: (moves) => job(variant(4), moves),
  rule: (puzzle, moves) => job([...variant(5), ...string(puzzle), ...points(moves)], []),
  bench: (nodes) => [...variant(1), ...long(nodes)],
};

/**
 * Sends requests to one new worker, each after the first finding for the one before. Returns those
 * findings with their times, and with any for earlier requests that came meanwhile. The first time
 * includes starting the worker.
 */
export function askWorker(page, list) {
  const connect = [...variant(0), ...long(0)];
  const messages = list.map((request, ticket) => [...variant(1), ...long(0), ...variant(ticket), ...request]);
  return page.evaluate(
    async ({ connect, messages, FINDINGS }) => {
      let asked = performance.now();
      const worker = new Worker(`${document.documentElement.dataset.release}/worker_loader.js`, { name: "engine_worker" });
      const inbox = [];
      let wake;
      worker.onmessage = ({ data }) => wake?.(inbox.push(new DataView(data.buffer)));
      const next = async () => inbox.shift() ?? new Promise((resolve) => (wake = resolve)).then(next);
      const nextFinding = async () => {
        const view = await next();
        const word = (at) => view.getUint32(at, true);
        const heard = { ticket: word(12), isLast: word(16) === 2 };
        if (word(16) > 0 && word(20) === 2) return { ...heard, nodes: word(24) };
        if (word(16) > 0 && word(20) === 0 && view.getUint8(24)) return { ...heard, kind: FINDINGS[word(25)] };
        return nextFinding();
      };
      await next();
      worker.postMessage(Uint8Array.from(connect));
      const results = [];
      for (const [ticket, message] of messages.entries()) {
        worker.postMessage(Uint8Array.from(message));
        const heard = [];
        do heard.unshift(await nextFinding());
        while (heard[0].ticket !== ticket);
        results.push({ ...heard[0], late: heard.slice(1), time: performance.now() - asked });
        asked = performance.now();
      }
      worker.terminate();
      return results;
    },
    { connect, messages, FINDINGS },
  );
}
