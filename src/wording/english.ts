// English has every concept and says what each is for, so its lists have a folder.
import { answers } from "./english/answers.ts";
import { instructions } from "./english/instructions.ts";
import { notes } from "./english/notes.ts";
import { prompts } from "./english/prompts.ts";

export { meanings } from "./english/meanings.ts";
export { words } from "./english/words.ts";

export const markers = `the and is are to of with that this it for you be not have from should now what when which
  can all we if but or`;

export const phrases = { ...prompts, ...answers, ...instructions, ...notes };
