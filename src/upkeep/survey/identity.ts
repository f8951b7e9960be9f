// A project's name and purpose. READMEs open with badges, sponsors and notices, so position alone proves nothing.
import { clip, comparable } from "../../text/strings.ts";
import { readmeBlocks, type ReadmeBlock } from "./readme.ts";
import { keywordsOf, sentencesOf, weightOf } from "./sentences.ts";

export interface Clues {
  /** What the manifests, the remote and the folder call the project, the most trusted first. */
  names: string[];
  description?: string;
  /** The agent instruction files, whose overview serves where nothing else does. */
  instructions: string[];
}

const LONGEST_PURPOSE = 280;
const LONGEST_TAGLINE = 110;
const ABOUT =
  /^(?:what(?:'s|’s| is| it)|about|overview|introduction|description|summary|purpose|goals?$|project (?:overview|description|summary|purpose)|project$|why\b|(?:项目|專案)?(?:[简簡]介|介[绍紹]|概[述要]))/i;
const SECTION =
  /^(?:readme|table of contents|contents|install\w*|usage|getting started|quick ?start|features|documentation|docs|license|contribut\w+|requirements|prerequisites|setup|development|examples?|demo|news|changelog|status|todo|build\w*|安[装裝]|目[录錄]|快速开始)(?: (?:with|guide|from)\b.*)?$/i;
const PROMOTION =
  /\b(?:sponsor(?:s|ed|ing|ship)?|donat(?:e|ions?)|hiring|special thanks|backers|supported by|brought to you|give (?:us|it) a star|star (?:us|this)|join (?:us|our|the)|follow us)\b|[赞贊]助/i;
const ASIDE =
  /^(?:\[!|(?:note|warning|important|tip|caution|new|update|docs?|documentation|website|homepage|demo|source code|status|license|copyright|by|see|visit|check out|click|try|use \S+ online|please|if you|for (?:more|details|full)|learn|full documentation|looking for|need|to (?:get|install|run|learn)|first|(?:run|read|install|download)(?: the| this| it| our| with| via| from| using| more|(?= `))|get started|you can|we(?:'re|’re| are) |thanks?|english|translations?)\b|[「『“"—]|注意)|https?:\/\/| [|·•] .* [|·•] |[:：?？]$/i;
/** A README that a project generator wrote describes the generator. */
const GENERATED =
  /bootstrapped with|created with .?create-|this template (?:provides|should)|was generated (?:with|using)|a new flutter project|^welcome to your\b|starter kit:|minimal starter|everything you need to (?:build a svelte|run your app)|^about laravel$|this readme would normally/i;
const BOILERPLATE =
  /add your description|^todo\b|this readme|^this (?:branch|document|file|guide)\b|(?:is|are) (?:currently |still |now )?(?:under|in) (?:active |early |heavy )?(?:development|beta|alpha)|no longer (?:being )?maintained|has (?:been )?moved|is (?:licensed|available|released|deprecated)/i;
const DEFINES =
  /^(.{1,90}?)(?:\b(?:(?:is|are) (?:an?|the|your)|provides|lets|allows|helps|makes|enables|turns)\b|是一|是[个個款]|は、)/i;
const AROUND_A_NAME = /^(?:welcome to (?:the )?|what is |about )|(?:[?!]|\(\d\)| [-–—]| readme)$|`/gi;
const SLOGAN_WORD = /^(?:an?|the) | (?:for|and|with|that) /i;
const TITLE_AND_TAGLINE = /^(.+?)(?: ?[:：] ?| (?:--?|[–—|·]) | ?——? ?)(.+)$/;

export function identityOf(readme: string, clues: Clues): { name: string; purpose?: string } {
  const written = readmeBlocks(readme);
  const blocks = written.slice(0, 6).some(({ text }) => GENERATED.test(text)) ? [] : written;
  const title = titleOf(blocks, clues.names);
  const [, head = title?.text, tagline] = TITLE_AND_TAGLINE.exec(title?.text ?? "") ?? [];
  const fromTitle = head?.replace(AROUND_A_NAME, "").trim();
  const isSlogan = fromTitle !== undefined && describes(fromTitle, blocks, clues.names);
  const name = fromTitle && !isSlogan ? fromTitle : spelling(blocks, clues.names);

  const names = [name, ...clues.names];
  const { intro, about, elsewhere } = proseOf(blocks, title);
  const overviews = clues.instructions.flatMap((text) => proseOf(readmeBlocks(text), undefined).about);
  const nearTop = [...intro.slice(0, 8), ...about.slice(0, 2)];
  const slogan = isSlogan ? title?.text : undefined;
  const isBestSaid = slogan && SLOGAN_WORD.test(slogan) && !nearTop.some((text) => defines(text, names));
  const purpose = [
    isBestSaid ? slogan : purposeAmong(nearTop, names),
    clues.description,
    slogan ?? tagline,
    opening(overviews[0]),
    opening(elsewhere.slice(0, 8).find((text) => defines(text, names))),
  ].find((text) => text && ![BOILERPLATE, GENERATED].some((noise) => noise.test(text)));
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
  return (words.length >= 5 && SLOGAN_WORD.test(title)) || blocks.slice(0, 20).some(isSubject);
}

function defines(text: string, names: string[]): boolean {
  return mentions(DEFINES.exec(sentencesOf(text)[0] ?? "")?.[1] ?? "", names);
}

function squeezed(text: string): string {
  return comparable(text).replaceAll(" ", "");
}

function mentions(text: string, names: string[]): boolean {
  const words = ` ${comparable(text)} `;
  return names.some(
    (name) =>
      words.includes(` ${comparable(name)} `) || (squeezed(name).length > 4 && squeezed(text).includes(squeezed(name))),
  );
}

/** A heading that is a known name; else the first top heading, if no prose but a notice comes before it. */
function titleOf(blocks: ReadmeBlock[], names: string[]): ReadmeBlock | undefined {
  const headings = blocks.filter(({ level, text }) => level > 0 && !SECTION.test(text) && !PROMOTION.test(text));
  const named = headings.slice(0, 5).find(({ text }) => names.some((name) => squeezed(name) === squeezed(text)));
  const first = headings.find(({ level }) => level === 1) ?? headings[0];
  if (!first) return undefined;
  const before = blocks.slice(0, blocks.indexOf(first));
  const opens = !before.some((block) => isProse(block) || SECTION.test(block.text));
  if (first.level === 1 && mentions(first.text, names) && !ASIDE.test(first.text)) return opens ? first : named;
  const isPlausible =
    !ABOUT.test(first.text) && !/[?？!]$/.test(first.text) && (first.level === 1 || before.length === 0);
  return named ?? (opens && isPlausible && !(first.level > 1 && first.isLinks) ? first : undefined);
}

/** A known name as the README writes it: "RQ" for the package "rq". */
function spelling(blocks: ReadmeBlock[], names: string[]): string {
  const words = blocks
    .slice(0, 40)
    .flatMap(
      ({ text }) =>
        text
          .replace(/`[^`]*`|(?<!\S)\S+\.(?:com|io|org|dev)\S*/g, "")
          .match(/[\p{L}\p{N}]+(?:[._-][\p{L}\p{N}]+)*/gu) ?? [],
    );
  const phrases = words.flatMap((word, index) => [word, words.slice(index, index + 2).join(" ")]);
  const spelled = names.map((name) => phrases.find((phrase) => squeezed(phrase) === squeezed(name)));
  return spelled.find(Boolean) ?? names[0] ?? "Unknown";
}

function isProse({ level, text, isLinks }: ReadmeBlock): boolean {
  const [opening = ""] = sentencesOf(text);
  const hasWords = weightOf(text) >= 15 && (text.split(" ").length >= 3 || weightOf(text) > text.length * 2);
  return level === 0 && !isLinks && hasWords && ![ASIDE, PROMOTION, BOILERPLATE].some((noise) => noise.test(opening));
}

/** The paragraphs that could state a purpose, by where they stand. */
function proseOf(
  blocks: ReadmeBlock[],
  title: ReadmeBlock | undefined,
): Record<"intro" | "about" | "elsewhere", string[]> {
  const intro: string[] = [];
  const about: string[] = [];
  const elsewhere: string[] = [];
  let section = intro;
  blocks.forEach((block, index) => {
    // A long heading right under the title is a tagline.
    const isTagline =
      title !== undefined &&
      blocks[index - 1] === title &&
      block.text.split(" ").length >= 5 &&
      !ABOUT.test(block.text);
    const isAdvertisement = block.isLinks && section === intro && intro.length === 0;
    if (block === title) {
      elsewhere.push(...intro.splice(0));
      section = intro;
    } else if (block.level > 0 && !isTagline && !isAdvertisement) section = ABOUT.test(block.text) ? about : elsewhere;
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
  const [taglineWords, definingWords] = [keywordsOf(first), keywordsOf(defining)];
  if ([...taglineWords].filter((word) => definingWords.has(word)).length >= 3) {
    return taglineWords.size > definingWords.size ? first : defining;
  }
  return `${first}${/[.!。！]$/.test(first) ? "" : "."} ${defining}`;
}

/** The first sentence, and the second too where the first is only a few words. */
function opening(paragraph: string | undefined): string | undefined {
  const [first, second] = sentencesOf(paragraph ?? "");
  return first && second && weightOf(first) < 60 && weightOf(second) < 160 && !ASIDE.test(second)
    ? `${first} ${second}`
    : first;
}
