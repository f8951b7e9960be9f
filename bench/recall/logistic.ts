// Logistic regression by Newton's method. The same samples always give the same weights.
import { range } from "../../src/text/collections.ts";

export interface Sample {
  values: number[];
  passes: boolean;
  weight: number;
}

/** Pulls each weight towards 0, so that signs which say much the same do not take large opposite weights. */
const RIDGE = 1e-4;
const STEPS = 15;

const dot = (left: number[], right: number[]): number => left.reduce((sum, value, at) => sum + value * right[at], 0);

export function fitLogistic(samples: Sample[]): number[] {
  const total = samples.reduce((sum, { weight }) => sum + weight, 0);
  const columns = range(samples[0].values.length);
  let weights = columns.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map((weight) => RIDGE * weight);
    const curvature = columns.map((row) => columns.map((column) => (row === column ? RIDGE : 0)));
    for (const { values, passes, weight } of samples) {
      const chance = 1 / (1 + Math.exp(-dot(values, weights)));
      for (const row of columns) {
        const scaled = (weight / total) * values[row];
        slope[row] += scaled * (chance - Number(passes));
        for (const column of columns) curvature[row][column] += scaled * values[column] * chance * (1 - chance);
      }
    }
    const change = solve(curvature, slope);
    weights = weights.map((weight, at) => weight - change[at]);
  }
  return weights;
}

/** Gauss-Jordan elimination. The matrix is positive definite, so no row needs to be swapped. */
function solve(matrix: number[][], wanted: number[]): number[] {
  let rows = matrix.map((row, at) => [...row, wanted[at]]);
  for (const at of range(rows.length)) {
    const pivot = rows[at].map((value) => value / rows[at][at]);
    rows = rows.map((row, other) => (other === at ? pivot : row.map((value, n) => value - row[at] * pivot[n])));
  }
  return rows.map((row) => row.at(-1));
}
