// Speaks to a thinking worker directly, as the page does.

const START = { rules: "freestyle", black: [], white: [], turn: "black" };

export const think = (task, moves = [], level = 1) => ({
  Think: { ticket: 1, task, game: { start: START, moves }, level, seed: 1 },
});

/**
 * Sends requests to one new worker, each after the first answer to the one before. Returns those
 * answers with their times, and with any to earlier requests that came meanwhile. The first time
 * includes starting the worker.
 */
export function askWorker(page, requests) {
  return page.evaluate(async (requests) => {
    let asked = performance.now();
    const worker = new Worker(`${document.documentElement.dataset.release}/worker_loader.js`);
    const next = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(JSON.parse(data))));
    await next();
    worker.postMessage(JSON.stringify({ Connected: 0 }));
    await next();
    const results = [];
    for (const [ticket, request] of requests.entries()) {
      const numbered = request.Think ? { Think: { ...request.Think, ticket } } : request;
      worker.postMessage(JSON.stringify({ ProcessInput: [0, numbered] }));
      const heard = [];
      do heard.unshift((await next()).ProcessOutput[1]);
      while ((heard[0].Reply?.ticket ?? heard[0].Advice?.[0] ?? ticket) !== ticket);
      results.push({ ...heard[0], late: heard.slice(1), time: performance.now() - asked });
      asked = performance.now();
    }
    worker.terminate();
    return results;
  }, requests);
}
