// A query as a person might type it among other words. The frames are model-written.
import { range } from "../../src/text/collections.ts";
import type { Question } from "./sets.ts";

const TUNING_FRAMES = [
  "Hey, I was working on this yesterday and got stuck. Could you help me figure out how to QUERY? Thanks a lot!",
  "ok so before we continue with the rest, one more thing I need: QUERY. Keep it simple please",
  "My colleague asked about something in the review and I had no good answer. QUERY - what would you suggest here?",
  "can you remind me how we QUERY in this project, I keep forgetting and the deadline is on Friday",
  "Morning! The build is green again and the client is happy. Next on my list is this: QUERY. Don't commit anything yet.",
];

const UNFITTED_FRAMES = [
  "I'm back from a meeting and lost my train of thought. I think we were about to QUERY, so please pick that up and tell me when you're done.",
  "Sorry to interrupt, but there's something I'd like to sort out first. QUERY. It doesn't have to be perfect, a rough version will do for the demo.",
  "hmm, this is probably a silly question but what's the best way to QUERY? I looked around for a while and found nothing useful",
  "Thanks, that worked. While you are at it, could you also take a look at the following for me: QUERY. Explain your reasoning briefly.",
];

export function chatty({ query, isUnfitted }: Question, number: number): string {
  const frames = isUnfitted ? UNFITTED_FRAMES : TUNING_FRAMES;
  return frames[number % frames.length].replace("QUERY", () => query.charAt(0).toLowerCase() + query.slice(1));
}

const MOST_FOLLOWING = 6;

/** The query of this number and a few that follow it, as one prompt. */
export function runTogether(questions: Question[], number: number): string {
  const taken = range(2 + (number % MOST_FOLLOWING), number);
  return taken.map((at) => questions[at % questions.length].query).join(". ");
}
