export const MISTYPED_CARRY_ON = "contine contiue contniue contineu coninue cotinue continu countinue conitnue procede";

/** In lower case, parted by spaces. A memory of five notes cannot tell by itself that "change" says little. */
export const words = {
  /** A prompt of these alone only nudges the agent on. */
  steering: `y yes yeah yep yup ok okay k sure fine good great nice cool perfect awesome excellent right alright
    please pls thanks thank thx ty you very much a lot go ahead on for it do that so continue proceed resume keep
    going carry try again retry next sounds looks lgtm works now and then let lets s us the work working with where we
    left off from pick up were was all done hi hello hey bye to me is finish
    ${MISTYPED_CARRY_ON}`,
  /** With those of steering, a prompt of these alone only wraps the work up. */
  chores: `commit commits push pushed merged stage changes change everything this these them my your our up too also
    pr open create make git main origin no verify today tonight tomorrow later see goodbye night day call enough
    exit quit clear once when after finished pull request cheers will be ll i m we re here help much`,
  /** Every session asks for these, so they do not tell what a request is about. */
  workflow: `commit push pull merge rebase amend branch git pr diff review description changelog readme lint linter
    format typecheck test build ci`,
  /** A sentence or a heading of these alone says what the transcript shows anyway. */
  routine: `all both the a and are is was were everything now with as on in of to no still also it s here test tests pass
    passes passed passing green clean cleanly good lint linting typecheck check checks build builds compile compiles
    succeeds succeeded successful successfully errors issues change changes made summary overview done complete
    completed implementation implemented commit committed created pushed pre hook hooks ran file files new modified
    changed what details context background`,
  /** A step that lacks these is the same step. */
  unsaid: `a an the it its this that these those to of in on for and or with is are be as at by we i you also then
    still`,
  /** The same for a rule, which may be worded as a ban or as a habit. */
  unruled: "a an the in on of to or and for with is are be it do not don t dont never ever no always use must",
  /** The names of secrets, for redaction: one that a person chose, one that was issued, and one that may be neither. */
  password: "password passwd passphrase passcode",
  secret: "secret token credentials credential creds",
  key: "key",
  /** "The cache key" is no secret. */
  harmlessKey: `cache primary foreign public pub publishable idempotency partition sort object row unique lookup host
    s3 storage dedup index map site`,
  /** What leads from such a name to the value: "the password for staging is now …". */
  belongsTo: "for of on in at to from",
  is: "is was are to as now be should still",
  /** A user's name and a password follow. */
  login: "login credentials creds",
  /** The same, after a short word or two: "sign in as". */
  signIn: "login log sign",
  /** Words of conversation. They are searched for, but in a prompt they say nothing about its subject. */
  filler: `actually advance afternoon ago ah already alright anybody anyone anything anyway anyways apologies
    appreciate awesome basically bit bother btw busy careful carefully certainly chance cheers colleague cool couple
    curious dear definitely earlier else enough especially even ever everybody everyone everything exactly explain
    feel figure fine forget forgot fyi get give glad go gonna good got great guess guy happy hello help hey hi hmm
    honestly hope hopefully hurry idea interested kind kinda kindly know later let like little lol look lot love lunch
    maybe mean mention mind moment morning need never nice nothing now obviously oh ok okay perhaps please pls
    possible possibly pretty probably question quick quickly quite rather ready really recall recently remember remind
    right rush say see seem simply somebody somehow someone something sometimes somewhere soon sorry sort still
    struggle stuck stuff suppose sure talk teammate tell thank thanks thing think though thought thx today tomorrow
    tonight totally trouble try uh um understand unsure wanna want way well whatever whenever wish wonder wondering
    yeah yep yes yesterday yet`,
  /** These turn up in any request and any note, whatever its subject. */
  common: `able above accept access across action actual add address against all allow along alone always another
    answer app appear application apply approach area around ask assume available avoid away back bad base basic
    become begin behavior behaviour behind below best better between big block bottom break bring broken bug build
    button call care carry case cause certain change check choose class clean clear click close code come command
    comment common complete component confirm consider constraint contain content context continue copy correct count
    cover create current custom data day deal decide decision default define delete depend describe description detail
    develop different direct directly display document done double down draft drop due early easy edit empty enable
    end ensure entire entry error every example except exist expect extend extra extract fact fail failure fall false
    far fast faster feature feedback few field file fill final find finish first five fix flow folder follow form
    forward four free full function further general generate half hand handle handler happen hard helper high hit hold
    hour however ignore implement implementation important improve include incorrect increase info information input
    inside instead investigate issue item keep large last late latest lead least leave left less level limit line list
    live load local logic long longer low main make manage manual many mark match matter message method middle minute
    miss mode modify module month move multiple name near new next normal note number object off offer often old once
    one only open operation option order original otherwise out output outside overall own page parameter part
    particular pass past pattern people per person pick piece pitfall place plan play point prefer preference present
    prevent previous print problem proceed process produce program project proper properly provide put reach read real
    reason receive reduce refactor reference regular relate remain remove rename repeat replace repo report repository
    request require rest result return review rewrite round rule run same save screen second section select send
    separate service set setting setup several share ship short show side similar simple simplify since single site
    size skip slow small solution solve source specific start state stay step stop store structure style suggest
    summary support switch system take task team ten test text third three tidy time together tool top total touch
    track true turn twice two type under unit unless up update urgent use user usual value variable various verify
    version view wait warn warning week whole without word work write wrong year zero`,
  /** Like those two, for a query in another language alone: "pode" and "deve" must not match "pod" and "dev". */
  foreignFiller: "",
  foreignCommon: "",
  /** These turn up in any software project. They can be a note's subject, but are often there by chance. */
  trade: `api argument array branch browser cli client commit config configuration console css debug dependency
    directory doc docs documentation element event export flag format git github header html id image import index
    install json key library link lint log merge model package path pr property pull push readme release response
    script search server session string table terminal ui upgrade url web`,
};
