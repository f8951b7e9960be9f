// The modal and auxiliary verbs that the libraries' lists of function words lack, by language. A rule and a request
// have them in common whatever they are about, as "must not be" in English.

export const AUXILIARIES: Record<string, string> = {
  es: `debe deben debes debo debemos debería deberían deberías deberíamos deberá puede pueden puedes puedo podemos podría
    podrían podrías tiene tienen tienes tenemos tener tendría ser estar haber sea sean sido siendo va van vamos voy`,
  pt: `deve devem devo devemos deveria deveriam deverá deverão pode podem posso podemos poderia poderiam poderá possa
    possam precisa precisam preciso precisamos ser estar ter haver têm sido sendo vai vão vamos vou`,
  fr: `doit doivent dois devons devez devrait devraient devrais devrions devriez devra devront devait peut peuvent peux
    pouvons pouvez pourrait pourraient pourrais pourriez pourra puisse puissent faut faudra faudrait fallait veut
    veulent veux voulons voulez voudrais être avoir va vont vais allons allez`,
  de: `müssen musst müsst müsste müssten mussten darf darfst dürfen dürfte dürften durfte kannst könnt könnten könntest
    konnte konnten sollen sollst sollten solltest möchte möchten willst wollten wurde wurden worden geworden wäre wären
    sei seien seid hast habt hätte hätten gehabt`,
  it: `deve devono devo devi dobbiamo dovete dovrebbe dovrebbero dovrà dovranno può possono posso puoi possiamo potete
    potrebbe potrebbero potrà vuole vogliono voglio vogliamo vorrei bisogna essere avere stata stati viene vengono`,
  nl: `moeten moest moesten mag mogen mocht mochten kunt konden zullen zult zouden willen wilt wilde hoeft hoeven hebt
    hadden bent werden geworden`,
  tr: "olmalı olmalıdır olmamalı olmamalıdır olabilir olamaz olacak gerek gerekir gerekiyor gerekli gerekmez lazım zorunda değildir",
  id: "perlu wajib mesti sebaiknya menjadi",
  sv: "måste ska skall bör borde får fick kunna vill ville behöver behövs haft",
  da: "må måtte bør burde kan får behøver haft blevet",
  no: "må måtte bør burde får trenger hatt",
  pl: "muszą muszę musimy musisz powinny powinniśmy powinieneś mogę możemy możesz należy wolno zostać została zostało zostały",
  cs: "musíme musím musíš nesmí nesmějí nesmíme měl měla mělo měli měly neměla nemělo neměly nemá můžeme můžeš mohu nemůže nemohou lze nelze",
  ru: "должен должна должно должны могут могу можем можешь мог могла могли нужно нужен нужна нужны следует будут будем буду является",
  uk: "повинен повинна повинно повинні має мають маємо мусить мусять можуть можна можемо треба потрібно слід буде будуть будемо",
  ar: "يجب ينبغي يمكن يمكننا يجوز يكون تكون نكون يتم تتم",
  hi: "चाहिए चाहिये सकती सकें होनी होगा होगी होंगे रही थीं गई गए जाता जाती जाते जाना",
};
