export const phrases = {
  carryOn: "続け",
  past: "前回, 経緯",
  yesterday: "昨日",
  lastWeek: "先週",
  lastMonth: "先月",
  particle: [/[\u3041-\u309f]+/],
  planLabel: "[実装](計画|プラン)",
  stepsLabel: "次のステップ",
  binding: "必ず, しないこと, してはいけ, てはならな, ないでください",
  preferring: "推奨",
  rulesHeading: "ルール",
  styleHeading: "規約",
  defining: "は、",
  stackLabel: "技術スタック",
  constraintHeading: "制約, ルール",
  preferenceHeading: "規約",
  pitfallHeading: "落とし穴",
  aheadHeading: "次の",
  nothing: "なし",
  noValue: "なし",
  example: "変更なし",
  template: "テンプレート",
};

export const words = {
  steering: "はい 続けて 続行 お願いします",
  common: "修正 追加 確認 実装 変更 使う",
};
