// A project's name and purpose. READMEs open with badges, sponsors and notices, so position alone proves nothing.
import { sentencesOf } from "../../text/sentences.ts";
import { overlapOf } from "../../text/similarity.ts";
import { clip, comparable } from "../../text/strings.ts";
import { contains, isJust, opensWith, says, worded } from "../../wording/phrases.ts";
import { ruleKeywords, weightOf } from "../../wording/statements.ts";
import { readmeBlocks, type ReadmeBlock } from "./readme.ts";

export interface Clues {
  /** What the manifests, the remote and the folder call the project, the most trusted first. */
  names: string[];
  description?: string;
  /** The agent instruction files, whose overview serves where nothing else does. */
  instructions: string[];
}

const LONGEST_PURPOSE = 280;
const LONGEST_TAGLINE = 110;
/** A callout, a quotation, an address, a menu, a lead-in or a question. */
const ASIDE_MARK = /^(?:\[!|[「『“"—])|https?:\/\/| [|·•] .* [|·•] |[:：?？]$/;
const AFTER_A_NAME = /(?:[?!]|\(\d\)| [-–—]| readme)$|`/gi;
const CODE_OR_ADDRESS = /`[^`]*`|(?<!\S)\S+\.(?:com|io|org|dev)\S*/g;
const NAME_WORD = /[\p{L}\p{N}]+(?:[._-][\p{L}\p{N}]+)*/gu;
const TITLE_AND_TAGLINE = /^(.+?)(?: ?[:：] ?| (?:--?|[–—|·]) | ?——? ?)(.+)$/;

export function identityOf(readme: string, clues: Clues): { name: string; purpose?: string } {
  const written = readmeBlocks(readme);
  const blocks = written.slice(0, 6).some(({ text }) => contains(text, "generated")) ? [] : written;
  const title = titleOf(blocks, clues.names);
  const [, head = title?.text, tagline] = TITLE_AND_TAGLINE.exec(title?.text ?? "") ?? [];
  const fromName = head?.replace(worded`^${"beforeName"} `, "");
  const fromTitle = fromName?.replace(AFTER_A_NAME, "").trim();
  const isSlogan = fromTitle !== undefined && describes(fromTitle, blocks, clues.names);
  const name = fromTitle && !isSlogan ? fromTitle : spelling(blocks, clues.names);

  const names = [name, ...clues.names];
  const { intro, about, elsewhere } = proseOf(blocks, title);
  const overviews = clues.instructions.flatMap((text) => proseOf(readmeBlocks(text)).about);
  const nearTop = [...intro.slice(0, 8), ...about.slice(0, 2)];
  const slogan = isSlogan ? title?.text : undefined;
  const isBestSaid = slogan && says(slogan, "slogan") && !nearTop.some((text) => defines(text, names));
  const purpose = [
    isBestSaid ? slogan : purposeAmong(nearTop, names),
    clues.description,
    slogan ?? tagline,
    opening(overviews[0]),
    opening(elsewhere.slice(0, 8).find((text) => defines(text, names))),
  ].find((text) => text && !says(text, "boilerplate") && !contains(text, "generated"));
  // Some READMEs let the title begin the first sentence.
  const whole = purpose?.startsWith("is ") ? `${name} ${purpose}` : purpose;
  return { name: clip(name, 80), purpose: whole && clip(whole, LONGEST_PURPOSE) };
}

/** Whether a title says what the project is, and leaves its name to the logo or the prose. */
function describes(title: string, blocks: ReadmeBlock[], names: string[]): boolean {
  if (weightOf(title) > 70) return true;
  const words = title.split(" ");
  if (words.length < 3 || mentions(title, names)) return false;
  const isSubject = ({ text }: ReadmeBlock): boolean =>
    mentions(text.split(" ")[0] ?? "", names) && defines(text, names);
  return (words.length >= 5 && says(title, "slogan")) || blocks.slice(0, 20).some(isSubject);
}

function defines(text: string, names: string[]): boolean {
  return mentions(worded`^(.{1,90}?)${"defining"}`.exec(sentencesOf(text)[0] ?? "")?.[1] ?? "", names);
}

function squeezed(text: string): string {
  return comparable(text).replaceAll(" ", "");
}

function mentions(text: string, names: string[]): boolean {
  const words = ` ${comparable(text)} `;
  const isRunTogether = (name: string): boolean => name.length > 4 && squeezed(text).includes(name);
  return names.some((name) => words.includes(` ${comparable(name)} `) || isRunTogether(squeezed(name)));
}

/** A heading that is a known name; else the first top heading, if no prose but a notice comes before it. */
function titleOf(blocks: ReadmeBlock[], names: string[]): ReadmeBlock | undefined {
  const couldName = (text: string): boolean => !isJust(text, "readmeSection") && !says(text, "promotion");
  const headings = blocks.filter(({ level, text }) => level > 0 && couldName(text));
  const named = headings.slice(0, 5).find(({ text }) => names.some((name) => squeezed(name) === squeezed(text)));
  const first = headings.find(({ level }) => level === 1) ?? headings[0];
  if (!first) return undefined;
  const before = blocks.slice(0, blocks.indexOf(first));
  const opens = !before.some((block) => isProse(block) || isJust(block.text, "readmeSection"));
  if (first.level === 1 && mentions(first.text, names) && !isAside(first.text)) return opens ? first : named;
  const isPlausible =
    !opensWith(first.text, "aboutHeading") && !/[?？!]$/.test(first.text) && (first.level === 1 || before.length === 0);
  return named ?? (opens && isPlausible && !(first.level > 1 && first.isLinks) ? first : undefined);
}

/** A known name as the README writes it: "RQ" for the package "rq". */
function spelling(blocks: ReadmeBlock[], names: string[]): string {
  const words = blocks.slice(0, 40).flatMap(({ text }) => text.replace(CODE_OR_ADDRESS, "").match(NAME_WORD) ?? []);
  const phrases = words.flatMap((word, index) => [word, words.slice(index, index + 2).join(" ")]);
  const spelled = names.map((name) => phrases.find((phrase) => squeezed(phrase) === squeezed(name)));
  return spelled.find(Boolean) ?? names[0] ?? "Unknown";
}

function isProse({ level, text, isLinks }: ReadmeBlock): boolean {
  const [opening = ""] = sentencesOf(text);
  const hasWords = weightOf(text) >= 15 && (text.split(" ").length >= 3 || weightOf(text) > text.length * 2);
  const isNoise = isAside(opening) || says(opening, "promotion") || says(opening, "boilerplate");
  return level === 0 && !isLinks && hasWords && !isNoise;
}

function isAside(text: string): boolean {
  return ASIDE_MARK.test(text) || opensWith(text, "aside");
}

/** The paragraphs that could state a purpose, by where they stand. */
function proseOf(blocks: ReadmeBlock[], title?: ReadmeBlock): Record<"intro" | "about" | "elsewhere", string[]> {
  const [intro, about, elsewhere]: [string[], string[], string[]] = [[], [], []];
  let section = intro;
  blocks.forEach((block, index) => {
    // A long heading right under the title is a tagline.
    const isUnderTitle = title !== undefined && blocks[index - 1] === title;
    const isTagline = isUnderTitle && block.text.split(" ").length >= 5 && !opensWith(block.text, "aboutHeading");
    const isAdvertisement = block.isLinks && section === intro && intro.length === 0;
    if (block === title) {
      elsewhere.push(...intro.splice(0));
      section = intro;
    } else if (block.level > 0 && !isTagline && !isAdvertisement)
      section = opensWith(block.text, "aboutHeading") ? about : elsewhere;
    else if (isProse({ ...block, level: 0 })) section.push(block.text);
  });

  return { intro, about, elsewhere };
}

function purposeAmong(nearTop: string[], names: string[]): string | undefined {
  const [first] = nearTop;
  const definition = nearTop.find((text) => defines(text, [...names, "this"]));
  if (!definition || !first || definition === first) return opening(definition ?? first);

  const [defining = ""] = sentencesOf(definition);
  if (weightOf(first) > LONGEST_TAGLINE)
    return mentions(first, names) || first.length + defining.length > LONGEST_PURPOSE ? opening(first) : defining;
  const [taglineWords, definingWords] = [ruleKeywords(first), ruleKeywords(defining)];
  const isRepeated = overlapOf(taglineWords, definingWords).shared.length >= 3;
  if (isRepeated) return taglineWords.size > definingWords.size ? first : defining;
  return `${first}${/[.!。！]$/.test(first) ? "" : "."} ${defining}`;
}

/** The first sentence, and the second too where the first is only a few words. */
function opening(paragraph: string | undefined): string | undefined {
  const [first, second] = sentencesOf(paragraph ?? "");
  const needsSecond = first && second && weightOf(first) < 60 && weightOf(second) < 160 && !isAside(second);
  return needsSecond ? `${first} ${second}` : first;
}
