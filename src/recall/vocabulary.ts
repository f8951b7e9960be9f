// What is known of words before any note is read. A memory of five notes cannot tell by itself that "change" says
// little and "webhook" much.

/** Function words. They are neither indexed nor searched for. */
export const STOP_WORDS = `
  a about after again also am an and any are aren as at be because been before being both but by can cannot could
  couldn d did didn do does doesn doing don during each either for from had hadn has hasn have haven having he her
  here hers herself him himself his how i if in into is isn it its itself just ll m may me might more most much must
  my myself no nor not of on onto or other our ours over re s shall she should shouldn so some such t than that the
  their theirs them themselves then there these they this those through to too until upon us ve very was wasn we were
  weren what when where whether which while who whom whose why will with within would wouldn you your yours yourself
`;

/** Words of conversation. They are searched for, but in a prompt they say nothing about its subject. */
export const FILLER_WORDS = `
  actually advance afternoon ago ah already alright anybody anyone anything anyway anyways apologies appreciate
  awesome basically bit bother btw busy careful carefully certainly chance cheers colleague cool couple curious dear
  definitely earlier else enough especially even ever everybody everyone everything exactly explain feel figure fine
  forget forgot fyi get give glad go gonna good got great guess guy happy hello help hey hi hmm honestly hope
  hopefully hurry idea interested kind kinda kindly know later let like little lol look lot love lunch maybe mean
  mention mind moment morning need never nice nothing now obviously oh ok okay perhaps please pls possible possibly
  pretty probably question quick quickly quite rather ready really recall recently remember remind right rush say see
  seem simply somebody somehow someone something sometimes somewhere soon sorry sort still struggle stuck stuff
  suppose sure talk teammate tell thank thanks thing think though thought thx today tomorrow tonight totally trouble
  try uh um understand unsure wanna want way well whatever whenever wish wonder wondering yeah yep yes yesterday yet
`;

/** Words that turn up in any request and any note, whatever its subject. */
export const COMMON_WORDS = `
  able above accept access across action actual add address against all allow along alone always another answer app
  appear application apply approach area around ask assume available avoid away back bad base basic become begin
  behavior behaviour behind below best better between big block bottom break bring broken bug build button call care
  carry case cause certain change check choose class clean clear click close code come command comment common complete
  component confirm consider constraint contain content context continue copy correct count cover create current
  custom data day deal decide decision default define delete depend describe description detail develop different
  direct directly display document done double down draft drop due early easy edit empty enable end ensure entire
  entry error every example except exist expect extend extra extract fact fail failure fall false far fast faster
  feature feedback few field file fill final find finish first five fix flow folder follow form forward four free full
  function further general generate half hand handle handler happen hard helper high hit hold hour however ignore
  implement implementation important improve include incorrect increase info information input inside instead
  investigate issue item keep large last late latest lead least leave left less level limit line list live load local
  logic long longer low main make manage manual many mark match matter message method middle minute miss mode modify
  module month move multiple name near new next normal note number object off offer often old once one only open
  operation option order original otherwise out output outside overall own page parameter part particular pass past
  pattern people per person pick piece pitfall place plan play point prefer preference present prevent previous print
  problem proceed process produce program project proper properly provide put reach read real reason receive reduce
  refactor reference regular relate remain remove rename repeat replace repo report repository request require rest
  result return review rewrite round rule run same save screen second section select send separate service set setting
  setup several share ship short show side similar simple simplify since single site size skip slow small solution
  solve source specific start state stay step stop store structure style suggest summary support switch system take
  task team ten test text third three tidy time together tool top total touch track true turn twice two type under
  unit unless up update urgent use user usual value variable various verify version view wait warn warning week whole
  without word work write wrong year zero
`;

/** Words that turn up in any software project. They can be a note's subject, but are often there by chance. */
export const TRADE_WORDS = `
  api argument array branch browser cli client commit config configuration console css debug dependency directory doc
  docs documentation element event export flag format git github header html id image import index install json key
  library link lint log merge model package path pr property pull push readme release response script search server
  session string table terminal ui upgrade url web
`;

/** Chinese words of that sort, simplified and traditional. */
export const COMMON_CHINESE = `
  一下 一个 一些 上次 不要 之前 为什 什么 今天 代码 使用 保持 一致 修复 修改 功能 删除 可以 可能 如何 如果 实现
  应该 怎么 所有 文件 新增 方法 时候 更新 检查 没有 沿用 测试 添加 现在 用户 破坏 然后 继续 问题 需要 项目 页面
  增加 支持 必须 不能 处理 已经 进行 数据 一個 什麼 代碼 修復 刪除 實現 應該 怎麼 檔案 時候 檢查 沒有 測試 現在
  問題 專案 修正 追加 確認 実装 変更 使う 필요 수정 추가 확인 사용 주세 세요 니다 해주 해줘
`;

/** The forms that a stemmer cannot join. */
// prettier-ignore
export const IRREGULAR_FORMS: Record<string, string> = {
  became: "become", began: "begin", begun: "begin", broke: "break", broken: "break", brought: "bring", built: "build",
  bought: "buy", caught: "catch", children: "child", chose: "choose", chosen: "choose", came: "come", drew: "draw",
  drawn: "draw", drove: "drive", driven: "drive", ate: "eat", eaten: "eat", fell: "fall", fallen: "fall",
  felt: "feel", found: "find", flew: "fly", flown: "fly", forgot: "forget", forgotten: "forget", froze: "freeze",
  frozen: "freeze", got: "get", gotten: "get", gave: "give", given: "give", went: "go", gone: "go", goes: "go",
  grew: "grow", grown: "grow", hung: "hang", heard: "hear", hid: "hide", hidden: "hide", held: "hold",
  indices: "index", kept: "keep", knew: "know", known: "know", lost: "lose", made: "make", meant: "mean", met: "meet",
  paid: "pay", rebuilt: "rebuild", rewrote: "rewrite", rewritten: "rewrite", ran: "run", said: "say", saw: "see",
  seen: "see", sold: "sell", sent: "send", shown: "show", sang: "sing", sung: "sing", spoke: "speak", spoken: "speak",
  spent: "spend", took: "take", taken: "take", taught: "teach", told: "tell", thought: "think", threw: "throw",
  thrown: "throw", won: "win", wrote: "write", written: "write",
};

/** Searches the list as it stands: for the few words of a prompt that is quicker than making a set of it. */
export function isListed(word: string, list: string): boolean {
  return list.includes(word) && (list.includes(` ${word} `) || list.includes(` ${word}\n`));
}
