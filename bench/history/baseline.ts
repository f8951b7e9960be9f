// What anyone could build in an hour: BM25 without stemming over the raw turns, and the best run of sentences of each.
import { sumOf } from "../../src/text/collections.ts";
import { unique } from "../../src/text/strings.ts";
import type { Session } from "./sessions.ts";
import { tokensIn } from "./text.ts";

const [RESULTS, TOKENS] = [5, 800];
const [K1, B] = [1.2, 0.75];

/** Han characters count in pairs. */
function wordsIn(text: string): string[] {
  const runs = text.toLowerCase().match(/[a-z0-9]+|[\u3400-\u9fff]+/g) ?? [];
  const pairsIn = (run: string): string[] => [...run].slice(1).map((sign, index) => run[index] + sign);
  return runs.flatMap((run) => (/[a-z0-9]/.test(run) || run.length < 2 ? [run] : pairsIn(run)));
}

function turnsOf(sessions: Session[]): string[] {
  const turns: string[][] = [];
  for (const { prompt, said, answered } of sessions.flatMap(({ lines }) => lines)) {
    if (prompt) turns.push([prompt]);
    else if (said ?? answered) turns.at(-1)?.push(said ?? answered ?? "");
  }
  return turns.map((parts) => parts.join("\n"));
}

export function plainSearch(sessions: Session[]): (question: string) => string {
  const turns = turnsOf(sessions).map((text) => {
    const [words, counts] = [wordsIn(text), new Map<string, number>()];
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    return { text, counts, length: words.length };
  });
  const average = sumOf(turns, ({ length }) => length) / turns.length;
  return (question) => {
    const rarityOf = (word: string): [string, number] => {
      const having = turns.filter(({ counts }) => counts.has(word)).length;
      return [word, Math.log(1 + (turns.length - having + 0.5) / (having + 0.5))];
    };
    const rarities = new Map(unique(wordsIn(question)).map(rarityOf));
    const scored = turns.map(({ text, counts, length }) => {
      const saturated = (count = 0): number => (count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / average));
      return { text, score: sumOf([...rarities], ([word, rarity]) => rarity * saturated(counts.get(word))) };
    });
    const best = scored.filter(({ score }) => score > 0).sort((left, right) => right.score - left.score);
    return best
      .slice(0, RESULTS)
      .map(({ text }) => excerptOf(text, rarities))
      .join("\n");
  };
}

function excerptOf(text: string, rarities: Map<string, number>): string {
  const parts = text.split(/(?<=[.!?] |[。\n])/).flatMap((sentence) => sentence.match(/[^]{1,150}/g) ?? []);
  const matches = (some: string): boolean => wordsIn(some).some((word) => rarities.has(word));
  let best = { run: "", weight: -1 };
  parts.forEach((part, start) => {
    let run = "";
    for (let at = start; at < parts.length && tokensIn(run + parts[at]) <= TOKENS / RESULTS; at++) run += parts[at];
    const weight = sumOf(unique(wordsIn(run)), (word) => rarities.get(word) ?? 0);
    const startsBetter = weight === best.weight && matches(part) && !matches(best.run.slice(0, 80));
    if (weight > best.weight || startsBetter) best = { run, weight };
  });
  return best.run;
}
