// Secrets that their place gives away: in a URL, a header, a command's arguments, SQL or a settings file.
import { isStandIn } from "./secret-looks.ts";

interface SecretPlace {
  /** A text that holds none of these is spared the pattern. */
  cues: string[];
  /** Group 1 stays, and the rest of the match is the secret. */
  pattern: () => RegExp;
  compiled?: RegExp;
}

/** Within one command, which may go on after a backslash. */
const ARGUMENTS = /(?:[^\n|;&`]|(?<=\\)\n){0,200}?/.source;
const ARGUMENT = /(?:(?<=")[^"\n]{1,200}(?=")|(?<=')[^'\n]{1,200}(?=')|(?<!["'])[^\s"'`]{4,200})/.source;

/** Where prose or a flag could stand as well, a value is known by a digit or a symbol. */
const NO_WORD = /(?=(?![/-])[^\s"'`=]{0,60}[\d!@#%^&*])/.source;

/** The value of a flag that means a password only to these programs. */
function flagOf(programs: string[], flag: string, value = ARGUMENT): SecretPlace {
  // As in "never use docker login -p since it is logged".
  const prose = `${flag}(?:[a-z]+ ){2}[a-z]+\\b`;
  const command = `\\b(?:${programs.join("|")})(?= (?!${prose}))${ARGUMENTS}`;
  return { cues: programs, pattern: () => new RegExp(`(${command} ${flag}["']?)${value}`, "g") };
}

const LOGINS = ["docker", "podman", "registry", "oras", "skopeo", "az", "oc", "cf"].map((tool) => `${tool} login`);

const PLACES: Readonly<Record<string, SecretPlace>> = {
  "password in a URL": { cues: ["://"], pattern: () => /(:\/\/[^\s/:@]{0,100}:)[^\s/]{1,200}(?=@[\w[])/g },
  "token as a URL's user": {
    cues: ["://"],
    pattern: () => /(https?:\/\/)(?=[a-z-]{0,40}\d)[\w-]{20,200}(?=(?::[^\s/@]{0,20})?@\w)/gi,
  },
  "password in a Go DSN": { cues: ["@tcp(", "@unix("], pattern: () => /(\w:)[^\s:"'`]{1,200}(?=@(?:tcp|unix)\()/g },
  "parameter of a URL": {
    cues: ["pass=", "pwd=", "pw=", "appid="],
    pattern: () => /([?&](?:pass=|pwd?=|appid=(?=[\da-f]{32}\b)))[^\s&#"'`]{4,200}/gi,
  },
  "signed URL": {
    cues: ["sig=", "signature="],
    pattern: () => /([?&](?:sig|(?:X-\w{3,4}-)?Signature)=)[\w%+/=-]{16,}/gi,
  },
  "authorization header": {
    cues: ["bearer ", "authorization"],
    pattern: () => /(\b(?:Bearer|Authorization["']?:\s?["']?[\w-]{3,12}) )(?=[A-Za-z._-]{0,60}[\d=])[\w.~+/=-]{12,}/gi,
  },
  "basic authorization": {
    cues: ["basic "],
    pattern: () => /(Authorization["']?:\s?["']?Basic )(?=[a-z]?\w{0,8}[a-z][A-Z])[A-Za-z\d+/]{8,}=*/g,
  },
  cookie: {
    cues: ["cookie:"],
    pattern: () => /(\bCookie: ?[\w.-]{1,60}=)(?=[^\n"'`]{0,200}?[\w%.-]{16})[^\n"'`]+/gi,
  },
  "session cookie": {
    cues: ["session=", "sessid=", "sessionid=", ".sid="],
    pattern: () => /((?:_session|PHPSESSID|JSESSIONID|\bsessionid|connect\.sid)=)[\w%.]{24,}/g,
  },
  "login with curl": flagOf(["curl"], `(?:-u ?|--user[ =])["']?[^\\s:"']{0,100}:`),
  "login with HTTPie": flagOf(["http -a", "https -a"], `["']?[^\\s:"']{1,100}:`),
  "login to Oracle": flagOf(["sqlplus", "expdp", "impdp"], `\\w{1,60}/(?=[^\\s@]{1,100}@)`, /[^\s@]+/.source),
  "login to a share": flagOf(["smbclient"], `-U ?["']?[^\\s%]{1,100}%`),
  "-pPASSWORD": flagOf(["mysql", "mysqldump", "mysqladmin", "mariadb", "7z", "sshpass"], "-p"),
  "-p PASSWORD": flagOf([...LOGINS, "twine upload", "mongo", "mongosh", "mongodump", "mongorestore"], "-p "),
  sshpass: { cues: ["sshpass"], pattern: () => new RegExp(`(\\bsshpass -p ["']?)${ARGUMENT}`, "g") },
  "-P PASSWORD": flagOf(["sqlcmd", "bcp", "mosquitto_pub", "mosquitto_sub", "zip", "ipmitool"], "-P "),
  "-a PASSWORD": flagOf(["redis-cli", "valkey-cli"], "(?:-a|--pass) "),
  "-w PASSWORD": flagOf(["ldapsearch", "ldapadd", "ldapmodify", "ldapwhoami", "add-generic-password"], "-w "),
  "ssh-keygen": flagOf(["ssh-keygen"], "-[NP] "),
  keytool: flagOf(["keytool", "jarsigner"], "-\\w{0,4}(?:store|key)pass "),
  openssl: flagOf(["openssl"], "(?:-pass\\w{0,4} pass:|-k )"),
  htpasswd: flagOf(["htpasswd"], "-[a-zA-Z]{0,3}b[a-zA-Z]{0,3} (?:[^\\s]{0,100}[./]\\S{1,100} )?[\\w-]{1,60} "),
  "password after a user's name": {
    cues: ["net user ", "rabbitmqctl "],
    pattern: () =>
      new RegExp(
        `(\\b(?:net user|rabbitmqctl (?:add_user|change_password)) \\S{1,60} ["']?)${NO_WORD}${ARGUMENT}`,
        "g",
      ),
  },
  "password after a word": {
    cues: ["requirepass ", "masterauth ", "vault login ", "-securestring "],
    pattern: () =>
      new RegExp(
        `(\\b(?:requirepass|masterauth|vault login|ConvertTo-SecureString(?: -String)?) ["']?)${NO_WORD}${ARGUMENT}`,
        "gi",
      ),
  },
  chpasswd: {
    cues: ["chpasswd"],
    pattern: () => /(\becho ["']?[\w.-]{1,60}:)[^\s"']{1,200}(?=["']? ?\| ?(?:sudo )?chpasswd)/g,
  },
  "a secret that is set": flagOf(["secret set"], "(?:-b|--body)[ =]"),
  "a password that is piped": {
    cues: ["--password-stdin", "--with-token", "sudo -s"],
    pattern: () =>
      new RegExp(`(\\becho (?:-n )?["']?)${ARGUMENT}(?=["']? ?\\|${ARGUMENTS}(?:-stdin|--with-token|sudo -S))`, "g"),
  },
  SQL: {
    cues: ["password", "identified "],
    pattern: () =>
      /(\b(?:(?:WITH|ENCRYPTED|LOGIN|(?:USER|ROLE) \S{1,60}) PASSWORD (?:= ?N?)?|PASSWORD\(|IDENTIFIED (?:WITH \w{1,40} )?BY )['"])[^'"\n]{1,200}(?=['"])/gi,
  },
  "SQL without quotes": {
    cues: ["identified by "],
    pattern: () => /(\b(?:USER|TO) \S{1,60} IDENTIFIED BY )(?=[a-z_]{0,60}\d)[\w#$]{4,200}/gi,
  },
  "a row with a password in SQL": {
    cues: ["insert into "],
    pattern: () => /((?:\(|, ?)[`"]?password[`"]?\)\s{1,9}VALUES ?\((?:[^()\n]{0,300}, ?)?')[^'\n]{4,200}(?='\))/gi,
  },
  "argument of a call": {
    cues: ["password(", "auth=(", "basicauth("],
    pattern: () =>
      /((?:\b(?:set|with)_?password\(|(?:\bauth=|BasicAuth)\(["'][^"'\n]{1,100}["'], ?)["'])(?=[a-z_-]{0,60}[\d!@#%^&*])[^\s"']{6,200}(?=["']\))/gi,
  },
  netrc: {
    cues: ["machine "],
    pattern: () => /(\bmachine \S{1,100}\s{1,9}login \S{1,100}\s{1,9}password )\S{1,200}/g,
  },
  "XML element": {
    cues: ["</"],
    pattern: () => /(<(?:password|passphrase|secret|token|api_?key)>)[^<\s]{4,500}(?=<\/)/gi,
  },
  "a name, then its value": {
    cues: ["value"],
    pattern: () =>
      /(\b(?:key|name)["']?[=:] ?["']?[\w.:-]{0,60}(?:password|secret|token|api_?key)["']?,?\s{1,40}["']?value["']?[=:] ?["']?)[^\s"',}]{4,500}/gi,
  },
  "a constant in PHP": {
    cues: ["define("],
    pattern: () => /(\bdefine\( ?['"]\w{0,40}(?:PASSWORD|SECRET|TOKEN|_KEY|_SALT)['"], ?['"])[^'"\n]{4,200}/g,
  },
};

const ALL = Object.values(PLACES);

/** `holds` says whether the text has a lower-case word, in any case. */
export function withoutPlacedSecrets(text: string, holds: (cue: string) => boolean, mark: string): string {
  const hide = (whole: string, kept: string): string => (isStandIn(whole.slice(kept.length)) ? whole : kept + mark);
  let clean = text;
  for (const place of ALL) {
    if (place.cues.some(holds)) clean = clean.replace((place.compiled ??= place.pattern()), hide);
  }
  return clean;
}
