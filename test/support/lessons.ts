// What users say that should last, and the heading under which it is served.
export const UNCONFIRMED = "The user said earlier, unconfirmed";

/** For each language: a correction, a ban, an ordinary request, a report of a fault, and leave that lifts the ban. */
export const TALK = {
  English: [
    "nah, we use poetry here",
    "don't touch the lockfile",
    "Add a retry to the uploader",
    "The export never finishes, it hangs",
    "you can regenerate the lockfile now",
  ],
  German: [
    "nee, wir nutzen hier poetry",
    "bitte keine Änderungen am Lockfile",
    "Baue einen Export für Rechnungen",
    "Der Export funktioniert nie",
    "du darfst das Lockfile jetzt erneuern",
  ],
  Spanish: [
    "aquí usamos poetry",
    "no toques el lockfile",
    "Agrega una exportación de facturas",
    "La exportación siempre falla",
    "ya puedes regenerar el lockfile",
  ],
  French: [
    "non, ici on utilise poetry",
    "ne touche pas au lockfile",
    "Ajoute un export des factures",
    "L'export échoue toujours",
    "tu peux régénérer le lockfile",
  ],
  Portuguese: [
    "a gente usa poetry aqui",
    "não mexa no lockfile",
    "Adiciona uma exportação de faturas",
    "A exportação sempre falha",
    "agora pode regenerar o lockfile",
  ],
  Russian: [
    "нет, мы используем poetry",
    "не трогай lockfile",
    "Добавь экспорт счетов",
    "Экспорт всегда падает",
    "теперь можешь обновить lockfile",
  ],
  Chinese: [
    "不对，我们都用 poetry",
    "不要动 lockfile",
    "给发票加一个导出功能",
    "导出总是报错",
    "现在可以重新生成 lockfile 了",
  ],
  Japanese: [
    "うちでは poetry を使っています",
    "lockfile は触らないでください",
    "請求書のエクスポートを追加して",
    "エクスポートがいつも失敗します",
    "lockfile を更新してもいいよ",
  ],
  Korean: [
    "아니, 우리는 poetry 써",
    "lockfile 건드리지 마",
    "청구서 내보내기를 추가해줘",
    "내보내기가 항상 실패해",
    "이제 lockfile 바꿔도 돼",
  ],
};
