// A typed client: `npx openapi-typescript openapi.yaml -o schema.d.ts` makes the types.

import createClient from "openapi-fetch";

import type { paths } from "./schema.js";

const loshu = createClient<paths>({ baseUrl: "http://localhost:8080" });

/** The cells to highlight after a player's move. */
export async function clashes(grid: number[][], givens: number[][]): Promise<string[]> {
  const { data, error } = await loshu.POST("/sudoku/validate", { body: { grid, givens } });
  if (error) throw new Error(`${error.code}: ${error.detail}`);
  return data.violations.flatMap(({ cells }) => cells.map(({ row, col }) => `${row},${col}`));
}

/** Whether a board for the numbers 1 to 9 is fit to print. */
export async function isWellSet(rows: string[]): Promise<boolean> {
  const body = { grid: rows, min: 1, max: 9, distinct: true, evaluation: "left-to-right" } as const;
  const { data, error } = await loshu.POST("/equation-grid/solutions", { body });
  if (error) throw new Error(error.detail);
  return data.verdict === "unique";
}
