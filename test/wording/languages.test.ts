// Each language, through the sessions of someone who works in it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readAnswer } from "../../src/handoff/answer/answer.ts";
import { rulesIn } from "../../src/handoff/lessons/rules.ts";
import { statementsIn } from "../../src/handoff/lessons/statements.ts";
import { isGoAhead, isSteering } from "../../src/handoff/record/request.ts";
import { sentencesOf } from "../../src/text/sentences.ts";
import { opensWith, says } from "../../src/wording/phrases.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, section, Session } from "../support/session.ts";

const TALK = {
  German: {
    request: "Baue einen Export für die Rechnungen",
    label: "Noch offen:",
    steps: ["Cache für Kurse einbauen", "Migration der Konten testen"],
    done: "Ich habe den Cache für Kurse eingebaut.",
    notDone: "Die Migration der Konten habe ich noch nicht getestet.",
    allDone: "Alles erledigt.",
    goAheads: ["ja, mach weiter", "passt, leg los"],
    goodbye: "Danke schoen, bis morgen!",
    rule: ["Ab jetzt bitte nur pnpm verwenden", "Nur pnpm verwenden"],
    report: "Der Build schlägt immer beim Export fehl",
  },
  Spanish: {
    request: "Agrega una exportación para las facturas",
    label: "Próximos pasos:",
    steps: ["Añadir la caché de tasas", "Probar la migración de cuentas"],
    done: "Añadí la caché de tasas.",
    notDone: "La migración de cuentas no está probada.",
    allDone: "¡Listo! Todo está hecho.",
    goAheads: ["si, dale", "continua porfa", "¡Adelante!"],
    goodbye: "gracias, hasta manana",
    rule: ["nunca uses npm en este repo", "Nunca uses npm en este repo"],
    report: "Siempre falla el build en la exportación",
  },
  Portuguese: {
    request: "Adiciona uma exportação para as faturas",
    label: "O que falta:",
    steps: ["Adicionar o cache de taxas", "Testar a migração das contas"],
    done: "Adicionei o cache de taxas no servidor.",
    notDone: "A migração das contas ainda não foi testada.",
    allDone: "Pronto! Tudo foi implementado.",
    goAheads: ["blz, pode seguir", "sim, continua de onde paramos"],
    goodbye: "valeu, ate amanha",
    rule: ["daqui pra frente use só pnpm", "Use só pnpm"],
    report: "O build nunca termina na exportação",
  },
  French: {
    request: "Ajoute un export pour les factures",
    label: "Reste à faire :",
    steps: ["Ajouter le cache des taux", "Tester la migration des comptes"],
    done: "J’ai ajouté le cache des taux.",
    notDone: "Je n’ai pas testé la migration des comptes.",
    allDone: "Tout est en place.",
    goAheads: ["oui vas y", "ca marche, continue stp"],
    goodbye: "merci, a demain !",
    rule: ["desormais, utilise pnpm partout", "Utilise pnpm partout"],
    report: "Le build échoue toujours sur l'export",
  },
  Russian: {
    request: "Добавь экспорт для счетов",
    label: "Осталось сделать:",
    steps: ["Добавить кэш курсов", "Протестировать миграцию счетов"],
    done: "Добавил кэш курсов.",
    notDone: "Миграцию счетов пока не протестировал.",
    allDone: "Все готово.",
    goAheads: ["да, продолжай", "давай дальше"],
    goodbye: "спасибо, на сегодня все",
    rule: ["Никогда не используй npm", "Никогда не используй npm"],
    report: "Сборка всегда падает на экспорте",
  },
  Japanese: {
    request: "請求書のエクスポート機能を作ってください",
    label: "残りの作業:",
    steps: ["レートのキャッシュを追加する", "口座の移行をテストする"],
    done: "レートのキャッシュを追加しました。",
    notDone: "口座の移行をテストしましたが、失敗しました。",
    allDone: "すべて完了しました。",
    goAheads: ["いいね、では続けて", "はい、お願いします"],
    goodbye: "ありがとう、今日はここまで",
    rule: ["今後はpnpmを使ってください", "pnpmを使ってください"],
    report: "ビルドが毎回エクスポートで落ちる",
  },
  Korean: {
    request: "청구서 내보내기 기능을 만들어 주세요",
    label: "남은 작업:",
    steps: ["환율 캐시 추가", "계정 마이그레이션 테스트"],
    done: "환율 캐시를 추가했습니다.",
    notDone: "계정 마이그레이션 테스트는 아직 하지 않았습니다.",
    allDone: "모두 완료했습니다.",
    goAheads: ["네 계속 진행해줘", "ㅇㅇ ㄱㄱ"],
    goodbye: "고마워 오늘은 여기까지",
    rule: ["앞으로는 pnpm만 사용해줘", "pnpm만 사용해줘"],
    report: "항상 내보내기에서 빌드가 깨져요",
  },
  "Traditional Chinese": {
    request: "幫我新增發票的匯出功能與設定",
    label: "後續步驟：",
    steps: ["新增匯率快取", "測試帳戶遷移"],
    done: "已新增匯率快取。",
    notDone: "還沒有測試帳戶遷移，因為資料庫已關閉。",
    allDone: "全部已經完成。",
    goAheads: ["沒問題，請繼續", "對，麻煩你繼續"],
    goodbye: "謝謝，今天就到這裡",
    rule: ["從現在開始，一律使用 pnpm", "一律使用 pnpm"],
    report: "匯出的時候總是失敗",
  },
};

for (const [language, talk] of Object.entries(TALK)) {
  const [first, second] = talk.steps;
  const begun = () => {
    const box = new Sandbox();
    const session = new Session(box).prompt(talk.request).edit("export.ts");
    return { box, session: session.say(`${talk.label}\n- ${first}\n- ${second}`).stop() };
  };
  const waitingIn = (box: Sandbox) => talk.steps.filter((step) => briefing(box).includes(`] ${step}`));

  test(`${language}: steps wait, and a later session closes the one that it did`, () => {
    const { box } = begun();
    assert.deepEqual(waitingIn(box), talk.steps);
    new Session(box).prompt(first).edit("cache.ts").say(`${talk.done}\n\n${talk.notDone}`).stop();
    assert.deepEqual(waitingIn(box), [second]);
  });

  test(`${language}: a go-ahead orders the steps, and neither it nor a goodbye is a goal`, () => {
    const { box, session } = begun();
    session.prompt(talk.goAheads[0]).edit("cache.ts").say(talk.allDone).stop();
    session.prompt(talk.goodbye).say("👋").stop();
    assert.deepEqual(waitingIn(box), []);
    const goal = section(briefing(box), "Goal");
    assert.deepEqual(
      [talk.request, talk.goAheads[0], talk.goodbye].filter((text) => goal.includes(text)),
      [talk.request],
    );
    assert.deepEqual([...talk.goAheads, talk.request, talk.report].filter(isGoAhead), talk.goAheads);
  });

  test(`${language}: a standing instruction is heard, and a complaint is none`, () => {
    const titles = [talk.rule[0], talk.report]
      .map(statementsIn)
      .flatMap(rulesIn)
      .map(({ title }) => title);
    assert.deepEqual(titles, [talk.rule[1]]);
  });
}

const FALSE_FRIENDS = [
  ["Добавил кэш, когда проверял.", "assent", "да inside a Russian word"],
  ["El caché de tasas es para usted", "reporting", "an English ending on a Spanish word"],
  ["Ajoute le cache des taux", "achieved", "a French order for a participle"],
  ["Der Cache wurde eingebaut", "negation", "wurde for würde"],
  ["O cache já está no estado certo e é rápido", "negation", "Portuguese no for Spanish no"],
  ["了解です", "achieved", "a Chinese particle in Japanese"],
  ["不具合を直しました", "negation", "a Chinese negation in Japanese"],
  ["The sin and cos tables are in place", "negation", "a Spanish word in English"],
] as const;
for (const [text, concept, mistake] of FALSE_FRIENDS) {
  test(`${concept} is not found by taking ${mistake}`, () => assert.ok(!says(text, concept)));
}

test("all the tests in Spanish are no to-do", () => {
  assert.deepEqual(
    ["Todos los tests pasan", "Todo"].map((text) => opensWith(text, "openStatus")),
    [false, true],
  );
});

test("a Russian word is no run of short steering words", () => {
  assert.ok(!isSteering("таки"));
});

test("steps are counted as each language writes them", () => {
  const answers = [
    "Schritt 1 und 2 sind erledigt.",
    "Шаги 1 и 2 выполнены.",
    "1~2단계를 완료했습니다.",
    "ステップ1と2を実装しました。",
  ];
  for (const answer of answers) assert.deepEqual(readAnswer(answer).doneSteps, [1, 2], answer);
});

test("a sentence goes on past each language's abbreviations and quotes", () => {
  const whole = [
    "Nimm z. B. Redis im 2. Schritt.",
    "Usa un caché, p. ej. Redis.",
    "Нужен кэш, т.е. Redis и т.д. для всех.",
    "Il dit « Stop. Fini. » et part.",
  ];
  assert.deepEqual(sentencesOf(whole.join(" ")), whole);
});
