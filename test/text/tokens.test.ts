import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { getEncoding } from "js-tiktoken";
import { estimateTokens } from "../../src/text/tokens.ts";
import { ROOT } from "../support/sandbox.ts";

const tokenizers = [getEncoding("cl100k_base"), getEncoding("o200k_base")];
const read = (file) => readFileSync(join(ROOT, file), "utf8");
const lines = (make) => Array.from({ length: 30 }, (_, index) => make(index)).join("\n");
const digest = (seed, form = "hex") => createHash("sha1").update(String(seed)).digest(form);

/** A text, and how many times the dearer tokenizer's count the estimate may be. */
const SAMPLES = {
  English: [
    "We moved the rate limiter out of the request handler because every retry was counted twice. The tests pass " +
      "locally, but nobody has tried it behind the proxy yet. Next, ask the platform team whether the limit should " +
      "apply to each customer or to each key, and write the answer down before changing anything else.",
    1.35,
  ],
  "legal English": [read("LICENSE"), 1.45],
  code: [read("src/store/lock.ts") + read("src/text/dates.ts"), 1.4],
  Markdown: [read("templates/protocol.md") + read("templates/wiki/schema.md"), 1.4],
  paths: [readdirSync(join(ROOT, "node_modules/yaml/dist"), { recursive: true }).sort().join("\n"), 1.6],
  hashes: [lines(digest), 1.3],
  "short hashes": [lines((index) => digest(index).slice(0, 7)), 1.3],
  UUIDs: [lines((index) => digest(index).replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5")), 1.3],
  base64: [lines((index) => digest(index, "base64")), 1.6],
  "dates and versions": [lines((index) => `2026-03-${10 + (index % 18)} 1.${index}.4 ${index * 7}`), 1.3],
  "simplified Chinese": [
    "我们修复了缓存失效的问题：重启之后，旧的键没有被清除，导致用户看到过期的订单。下一步要给支付模块补上测试，并确认灰度发布的范围。",
    1.4,
  ],
  "traditional Chinese": [
    "我們修復了快取失效的問題：重新啟動之後，舊的鍵沒有被清除，導致使用者看到過期的訂單。下一步要替付款模組補上測試，並確認發佈範圍。",
    1.4,
  ],
  Japanese: [
    "再起動のあとに古いキャッシュが残る不具合を修正しました。次は決済モジュールのテストを追加し、段階的な公開の範囲を確認してください。",
    1.6,
  ],
  Korean: [
    "재시작 후에 오래된 캐시가 남아 있던 문제를 고쳤습니다. 다음에는 결제 모듈에 테스트를 추가하고 배포 범위를 확인해야 합니다.",
    1.6,
  ],
  Russian: ["Мы исправили ошибку: после перезапуска старые ключи оставались в кэше, и заказы были устаревшими.", 1.8],
  Polish: ["Naprawiliśmy błąd: po ponownym uruchomieniu stare klucze zostawały w pamięci podręcznej serwera.", 1.6],
  Hindi: ["हमने कैश की समस्या ठीक कर दी है। अब भुगतान मॉड्यूल के लिए परीक्षण जोड़ने हैं।", 2.2],
  emoji: ["🎉 ✅ 🚀🔥 👩‍💻 🇯🇵 ⚠️ 🧪🪲 👍🏽 ❌ → 🏳️‍🌈", 1.5],
};

for (const [kind, [text, most]] of Object.entries(SAMPLES)) {
  test(`the estimate for ${kind} is never under a real tokenizer, and at most ${most} times it`, () => {
    const ratio = estimateTokens(text) / Math.max(...tokenizers.map((tokenizer) => tokenizer.encode(text).length));
    assert.ok(ratio >= 1 && ratio <= most, `the ratio is ${ratio.toFixed(2)}`);
  });
}

test("nothing costs nothing", () => {
  assert.equal(estimateTokens(""), 0);
});
