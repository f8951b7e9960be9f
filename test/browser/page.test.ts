// The suites share one browser, which must outlive them all.
import { after, describe } from "node:test";
import { closeBrowser } from "./browser.ts";

describe("the page", () => {
  after(closeBrowser);
  describe("now", () => import("./now.ts"));
  describe("timeline", () => import("./timeline.ts"));
  describe("search", () => import("./search.ts"));
  describe("notes", () => import("./notes.ts"));
  describe("editing", () => import("./editing.ts"));
  describe("review", () => import("./review.ts"));
  describe("health", () => import("./health.ts"));
  describe("shell", () => import("./shell.ts"));
  describe("hostile text", () => import("./hostile-text.ts"));
  describe("accessibility", () => import("./accessibility.ts"));
});
