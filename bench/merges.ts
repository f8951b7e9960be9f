// npm run bench:merges [-- SEED]
import { simulateTeam } from "./merges/team.ts";

const [PEOPLE, MERGES] = [5, 200];
const seed = Number(process.argv[2] ?? 1);
const { steps, faults } = simulateTeam(seed, PEOPLE, MERGES);
console.log(`${PEOPLE} people, seed ${seed}`);
for (const [step, times] of Object.entries(steps).sort()) console.log(`${String(times).padStart(5)} ${step}`);
console.log(faults.length > 0 ? faults.join("\n") : "No conflict in git, and no note lost, revived or wrong.");
process.exitCode = faults.length > 0 ? 1 : 0;
