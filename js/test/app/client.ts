import { load, type components, type paths } from "loshu";
import createClient from "openapi-fetch";

const { fetch } = await load();
const loshu = createClient<paths>({ baseUrl: "http://localhost:8080", fetch });

export async function verdict(grid: string): Promise<"none" | "unique" | "multiple" | "unknown"> {
  const { data, error } = await loshu.POST("/sudoku/solutions", { body: { grid } });
  if (error) throw new Error(error.code satisfies components["schemas"]["ProblemCode"]);
  return data.verdict;
}

export function mistakes() {
  // @ts-expect-error The package does not print.
  loshu.POST("/sudoku/print", { body: { grids: [] } });
  // @ts-expect-error There is no such difficulty.
  loshu.POST("/sudoku/generate", { body: { difficulty: "spicy" } });
}

export async function solveNewPuzzles() {
  const { data } = await loshu.POST("/sudoku/generate", { body: { count: 2 } });
  return data && loshu.POST("/sudoku/solutions/batch", { body: { grids: data.puzzles } });
}
