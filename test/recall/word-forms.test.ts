import assert from "node:assert/strict";
import { test } from "node:test";
import { searchProject } from "../../src/conversations/search.ts";
import { recalledFor } from "../support/conversations.ts";
import { page, pitfalls, project } from "../support/notes-on-disk.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

const found = (box: Sandbox, query: string) => searchProject(box.store(), query, {}).results;
const titles = (box: Sandbox, query: string) => found(box, query).map(({ title }) => title);
const recalled = (box: Sandbox, prompt: string) => recalledFor(new Session(box), prompt);

/** A note with English names in it, other forms of its words, and an unrelated prompt that has its function words. */
const SAMPLES: Record<string, [note: string, forms: string, unrelated: string]> = {
  Spanish: [
    "Hay que reiniciar los workers cuando se agotan las conexiones de getPool",
    "reiniciamos conexión agotadas",
    "Hay que centrar los iconos cuando se abren las pestañas",
  ],
  Portuguese: [
    "As migrações não rodam quando os workers estão presos em getPool",
    "migração migracao rodar",
    "As fotos não abrem quando os menus estão em cima",
  ],
  French: [
    "Il ne faut pas redémarrer les workers quand nous sommes dans les sauvegardes de getPool",
    "redémarrés sauvegarder",
    "Il ne reste pas de marge quand nous sommes dans les onglets",
  ],
  German: [
    "Die workers werden nicht beendet, wenn man die Datenbanken mit getPool öffnet",
    "Datenbank",
    "Die Farben werden nicht dunkler, wenn man mit der Maus klickt",
  ],
  Italian: [
    "Non si possono riavviare i workers che hanno delle connessioni con getPool",
    "connessione riavviato",
    "Non si vedono i pulsanti che hanno delle icone con bordo",
  ],
  Dutch: [
    "De workers worden niet gestopt als er nog verbindingen met getPool zijn",
    "verbinding",
    "De knoppen worden niet grijs als er nog velden met tekst zijn",
  ],
  Turkish: [
    "Bu workers için sunucudaki bağlantıları getPool ile daha sonra kapat",
    "sunucu bağlantı bağlantılar",
    "Bu düğme için rengi tema ile daha sonra seç",
  ],
  Indonesian: [
    "Semua workers yang ada harus menyimpan sambungan dengan getPool",
    "penyimpanan disimpan",
    "Semua tombol yang ada harus biru dengan ikon",
  ],
  Swedish: [
    "Det är inte säkert att våra workers stänger anslutningarna från getPool",
    "anslutning anslutningen",
    "Det är inte snyggt att våra knappar ärver färg från temat",
  ],
  Danish: [
    "Det er ikke sikkert at vores workers lukker forbindelserne fra getPool",
    "forbindelse forbindelsen",
    "Det er ikke pænt at knappen arver farve fra temaet",
  ],
  Norwegian: [
    "Det er ikke sikkert at noen workers lukker tilkoblingene fra getPool",
    "tilkobling tilkoblinger",
    "Det er ikke pent at noen knapper arver farge fra temaet",
  ],
  Russian: [
    "Если workers не закрыли соединения, то это надо чинить через getPool",
    "соединение соединений закрыть",
    "Если кнопки не видны, то это надо решать через рамку",
  ],
  Ukrainian: [
    "Коли workers не закрили міграції, їх повертає лише getPool",
    "міграція міграцією",
    "Коли кнопки не видно, їх виділяє рамка",
  ],
  Arabic: [
    "لا تغلق workers الاتصالات، إلا بعد أن تعود إلى getPool في الخادم",
    "اتصالات بالخادم خَادِم",
    "لا تظهر الأزرار إلا بعد أن نصل إلى الأسفل في الهاتف",
  ],
  Hindi: ["सभी workers की फ़ाइलों को getPool से पहले हटाना है।", "फ़ाइल फ़ाइलें", "सभी बटन की चौड़ाई को रंग से पहले बदलना है।"],
};

for (const [language, [note, forms, unrelated]] of Object.entries(SAMPLES)) {
  test(`${language}: one word finds a note in any form, and function words recall nothing`, () => {
    const box = project(pitfalls(note, "The invoices are rounded twice"));
    for (const word of [...forms.split(" "), "worker", "getPool", "pool"])
      assert.deepEqual(titles(box, word), [note], word);
    assert.doesNotMatch(recalled(box, unrelated), /pitfalls\.md/);
    assert.ok(recalled(box, `${forms} worker`).includes(note));
  });
}

test("a memory in many languages finds each note by its own language's forms", () => {
  const box = project(pitfalls(...Object.values(SAMPLES).map(([note]) => note)));
  for (const [note, forms] of Object.values(SAMPLES))
    for (const word of forms.split(" ")) assert.ok(titles(box, word).includes(note), word);
});

test("Polish and Czech function words recall nothing", () => {
  const box = project(pitfalls("Nie można tego wdrożyć, gdy jest już kopia", "Když je to ještě v záloze, tak se čeká"));
  assert.doesNotMatch(recalled(box, "Nie można tego kliknąć, gdy jest już menu"), /pitfalls\.md/);
  assert.doesNotMatch(recalled(box, "Když je to ještě v menu, tak se bliká"), /pitfalls\.md/);
});

test("a function word of one language is still a telling word of another", () => {
  const [german, english] = ["Ich bin sicher, dass die Uhr falsch war", "Workers die in the war build"];
  const box = project(pitfalls(german, english, "Use bin in scripts"));
  assert.deepEqual(titles(box, "die"), [english]);
  assert.deepEqual(titles(box, "war"), [english]);
  assert.deepEqual(titles(box, "bin"), ["Use bin in scripts"]);
  assert.doesNotMatch(recalled(box, "Why do the workers die in the war build?"), /Uhr/);
  assert.doesNotMatch(
    recalled(project(pitfalls(english)), "Ich weiss nicht, ob die Farbe auch so war"),
    /pitfalls\.md/,
  );
});

test("an English word is not taken for another language's everyday word", () => {
  const box = project(pitfalls("Each pod needs a limit", "The dev cluster sleeps", "The CA expires yearly"));
  assert.match(recalled(box, "Why is the pod restarting?"), /needs a limit/);
  assert.match(recalled(box, "Ship the banner to dev for me"), /cluster sleeps/);
  assert.match(recalled(box, "Rotate the CA for me"), /expires/);
});

test("a name stays a word in a foreign sentence, and so does a quoted English line", () => {
  const box = project({
    ...pitfalls("Ich bin sicher, dass man die Uhr des Servers so war"),
    "memory/a.md": page("Namen", "Wir legen das nicht in bin/deploy ab, weil `man` und DES dann fehlen."),
    "memory/b.md": page("Zitat", "Das ist der Text, den wir sehen:\n\nThe workers die when the disk is full."),
  });
  for (const word of ["bin", "man", "des"]) assert.deepEqual(titles(box, word), ["Namen"], word);
  assert.deepEqual(titles(box, "die"), ["Zitat"]);
});

test("search finds a noun that a list of function words has", () => {
  const note = "El estado de la cuenta se guarda en Redis";
  for (const query of ["cuenta", "el estado de la cuenta"])
    assert.deepEqual(titles(project(pitfalls(note)), query), [note], query);
});

test("a note too short to show its language is read in that of the others", () => {
  const box = project(pitfalls("Verbindungen begrenzen", "Das geht nicht mit der Uhr"));
  assert.deepEqual(titles(box, "Verbindung"), ["Verbindungen begrenzen"]);
});

test("the snippet is where the word stands in its other form", () => {
  const filler = "Сборка идёт долго и требует много памяти. ".repeat(30);
  const box = project({ "memory/a.md": page("Заметки", `${filler}Паролями управляет хранилище. ${filler}`) });
  assert.match(found(box, "пароль")[0]?.snippet ?? "", /Паролями/);
});
