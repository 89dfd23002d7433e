// Times the packed file: how soon it answers, and its CPU time beside the service's and beside the two most
// downloaded sudoku packages on npm. `npm pack`, and then `LOSHU_BINARY=../target/release/loshu npm run bench`.
// It reads the service's CPU time from /proc, so it needs Linux.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";

import { SudokuCreator, SudokuSolver } from "@algorithm.ts/sudoku";
import { getSudoku } from "sudoku-gen";

import { PACKED, PUZZLE, app, launchChromium, load, post, serveFiles, startService } from "../test/harness.js";

const RUNS = 10;

const service = await startService("--workers", "1");
process.on("exit", service.close);
const loshu = await load({ workers: 1 });

/** The CPU time of all threads of this process, in milliseconds. */
function ownClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e3;
}

/** That of the service. Its threads outlive the runs of one case. */
function serviceClock() {
  const tasks = `/proc/${service.pid}/task`;
  const nanoseconds = (/** @type {string} */ task) => parseInt(readFileSync(`${tasks}/${task}/schedstat`, "utf8"));
  return readdirSync(tasks).reduce((sum, task) => sum + nanoseconds(task), 0) / 1e6;
}

/**
 * For each piece of work, the least of several runs by its clock, so that the compiler's own time is left out. They
 * take turns, because the speed of a shared machine changes from one second to the next.
 * @param {...[work: () => unknown, clock: () => number]} pieces
 */
async function least(...pieces) {
  const best = pieces.map(() => Infinity);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, [work, clock]] of pieces.entries()) {
      const start = clock();
      await work();
      const taken = clock() - start;
      if (taken > 0) best[index] = Math.min(best[index], taken);
    }
  }
  return best;
}

/**
 * @param {string} route
 * @param {object} request
 * @param {typeof loshu.fetch} through
 */
async function ask(route, request, through = loshu.fetch) {
  const response = await through(service.url + route, post({ timeout_ms: 60_000, ...request }));
  const text = await response.text();
  assert.ok(response.ok, text);
  return text;
}

/**
 * Seeded puzzles, as the records of a batch.
 * @param {string} puzzle
 * @param {object} options
 * @returns {Promise<{ grid: number[][] }[]>}
 */
async function made(puzzle, options) {
  return JSON.parse(await ask(`/${puzzle}/generate`, { seed: "bench", ...options }, fetch)).puzzles;
}

/** @param {(string | number)[]} cells */
function print(...[name, ...cells]) {
  const shown = cells.map((cell) => (typeof cell === "number" ? cell.toFixed(cell < 10 ? 2 : 0) : cell).padStart(12));
  console.log(String(name).padEnd(52) + shown.join(""));
}

async function firstVerdict() {
  const timed = (/** @type {string} */ source) => `(async () => {
    const { load } = await import("${source}");
    const start = performance.now();
    await (await (await load()).fetch("/sudoku/solutions", ${JSON.stringify(post({ grid: PUZZLE }))})).json();
    return performance.now() - start;
  })()`;
  const files = await serveFiles(app);
  const [inNode, inChromium] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < 9; run++) {
    inNode.push(
      parseFloat(
        execFileSync(process.execPath, ["-e", `${timed("loshu")}.then(String).then(console.log)`], {
          cwd: app,
        }).toString(),
      ),
    );
    const browser = await launchChromium();
    const page = await browser.newPage();
    await page.goto(`${files.url}/plain.html`);
    inChromium.push(Number(await page.evaluate(timed("loshu"))));
    await browser.close();
  }
  print("\nms from load() to the first verdict, in a new process", "least", "median", "most");
  for (const [name, times] of Object.entries({ "Node.js": inNode, Chromium: inChromium })) {
    times.sort((a, b) => a - b);
    print(name, times[0], times[4], times[8]);
  }
}

/** @param {{ grid: number[][] }[]} sudokus */
async function besideTheService(sudokus) {
  const repeated = (/** @type {unknown[]} */ list, /** @type {number} */ times) => Array(times).fill(list).flat();
  const lines = sudokus.map(({ grid }) => grid.flat().join(""));
  const killers = await made("sudoku", { count: 20, killer: true });
  const equations = await made("equation-grid", { count: 50, difficulty: "hard" });
  const squares = await made("magic-squares", { count: 50, order: 5, difficulty: "hard" });
  /** @type {[string, string, object][]} */
  const cases = [
    ["solve 10,000 sudokus", "/sudoku/solutions/batch", { grids: repeated(lines, 100) }],
    ["solve 200 killers", "/sudoku/solutions/batch", { grids: repeated(killers, 10) }],
    ["solve 500 equation grids", "/equation-grid/solutions/batch", { grids: repeated(equations, 10) }],
    ["solve 500 magic squares", "/magic-squares/solutions/batch", { grids: repeated(squares, 10) }],
    ["grade 500 sudokus", "/sudoku/grade/batch", { grids: repeated(lines, 5) }],
    ["grade 50 equation grids", "/equation-grid/grade/batch", { grids: equations }],
    ["grade 50 magic squares", "/magic-squares/grade/batch", { grids: squares }],
    ["make 50 hard sudokus", "/sudoku/generate", { seed: 1, count: 50, difficulty: "hard" }],
    ["make 10 killers", "/sudoku/generate", { seed: 1, count: 10, killer: true }],
    ["make 20 hard equation grids", "/equation-grid/generate", { seed: 1, count: 20, difficulty: "hard" }],
    ["make 20 hard magic squares", "/magic-squares/generate", { seed: 1, count: 20, order: 5, difficulty: "hard" }],
  ];
  print("\nms of CPU time for one request", "service", "package", "ratio");
  for (const [name, route, request] of cases) {
    assert.ok((await ask(route, request)) === (await ask(route, request, fetch)), `the replies differ: ${name}`);
    const [native, own] = await least(
      [() => ask(route, request, fetch), serviceClock],
      [() => ask(route, request), ownClock],
    );
    print(name, native, own, own / native);
  }
}

/** @param {{ grid: number[][] }[]} sudokus */
async function besideOtherPackages(sudokus) {
  const lines = sudokus.map(({ grid }) => grid.flat().join(""));
  const boards = sudokus.map(({ grid }) => grid.flat().map((value) => value - 1));
  const [solver, creator] = [new SudokuSolver({ childMatrixWidth: 3 }), new SudokuCreator({ childMatrixWidth: 3 })];
  const oneByOne = async () => {
    for (const grid of lines) await ask("/sudoku/solutions", { grid });
  };
  const count = lines.length;
  /** @type {[string, () => unknown][]} */
  const cases = [
    ["solve and prove unique: loshu, in a batch", () => ask("/sudoku/solutions/batch", { grids: lines })],
    ["solve and prove unique: loshu, a call each", oneByOne],
    ["solve: @algorithm.ts/sudoku", () => boards.forEach((board) => assert.ok(solver.solve(board, Array(81))))],
    ["make and grade: loshu, any difficulty", () => ask("/sudoku/generate", { seed: 1, count })],
    ["make and grade: loshu, hard", () => ask("/sudoku/generate", { seed: 1, count, difficulty: "hard" })],
    ["make: @algorithm.ts/sudoku, at its hardest", () => lines.forEach(() => creator.createSudoku(1))],
    ["shuffle a stored puzzle: sudoku-gen", () => lines.forEach(() => getSudoku("hard"))],
  ];
  print("\nµs of CPU time for one sudoku");
  for (const [name, work] of cases) print(name, ((await least([work, ownClock]))[0] / count) * 1e3);
}

console.log(`The packed file has ${statSync(PACKED).size.toLocaleString("en")} bytes.`);
await firstVerdict();
const sudokus = await made("sudoku", { count: 100, difficulty: "hard" });
await besideTheService(sudokus);
await besideOtherPackages(sudokus);
service.close();
