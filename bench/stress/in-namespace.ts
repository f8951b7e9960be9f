// Started by faults.ts under `unshare`. It prints one trial's result as JSON.
import { FAULTS } from "./faults.ts";
import { Trial } from "./trial.ts";

const [name, seed, quick] = JSON.parse(process.argv[2]);
const trial = new Trial(seed, quick);
await FAULTS.find((fault) => fault.name === name).run(trial);
console.log(JSON.stringify(trial.result));
