export const markers = `les et une dans pas je nous vous avec sur qui sont été c'est j'ai il ça cette aux être fait faut
  peux toujours maintenant ne`;

export const variants = "'/’ œ/oe";

// A space stands before ":", "!" and "?", so what may come before one of them ends in "[ ]".
export const phrases = {
  assent:
    "oui, ouais, ouep, d'accord, d'acc, bien sûr, vas[-| ]y, allez[-| ]y, ça marche, ça me va, c'est (bon|parti), fais[-| ]le, parfait, non$, non(,|.), nan",
  refusing: "non, nan",
  question:
    "pourquoi, comment (ça|on|faire|est|fonctionne|marche|je), où est, quel[le][s], qu'est[-| ]ce, c'est quoi, est[-| ]ce que, explique*",
  beforeOrder: "oui, d'accord, bon, alors, vas[-| ]y, stp, juste",
  order: "fais, faites, implémente, applique, pars sur, go pour",
  approving: "[oui[,] ](vas[-| ]y|continuer|on continue|poursuis), d'accord, ça me va, c'est bon, validé$",
  undoing: "annule*, reviens (en arrière|sur), défais, ^retire *, ^enlève*, ^supprime*, remets comme",
  wavingOff: "[non[,] ](pas besoin (de|d')|pas la peine de|inutile de|oublie|laisse tomber|saute)",
  allOfThem: "tout[ ça], tous, toutes[ les étapes], les (deux|trois), ça, (le|ce|ton) plan",
  besideNumbers: "[l']étape[s], point[s], le, la, les, et",
  afterNumbers: "stp, svp, s'il te plaît, d'abord, seulement, pour l'instant",
  please: "s'il (te|vous) plaît, stp, svp, merci de",
  carryOn:
    "continuez, continuer, continuons, poursuis, reprends, reprenons, vas[-| ]y, allez[-| ]y, c'est parti, fais[-| ]le",
  pointing: "ça, ceci, cela, ces, ci-dessus, erreur[s], échec[s]",

  instructionCue: "toujours, jamais, retiens, souviens, rappelle, pense à, désormais, dorénavant, partir de, avenir",
  courtesy: "et, aussi, mais, au fait, autre chose, stp, s'il te plaît",
  fromNowOn: "désormais, dorénavant, à partir (de maintenant|d'aujourd'hui), à l'avenir",
  musing: "(on|nous|je) pourr*, peut-être",
  closingFromNowOn: "désormais, dorénavant, à partir de maintenant, à l'avenir",
  remember: "(retiens|souviens-toi|rappelle-toi)( que|[ ]:)",
  rememberTo: "pense à, souviens-toi de",
  everyTime: "toujours, jamais, avant (de|chaque), après chaque, chaque",
  youShould: "tu dois, il faut",
  habit: `(utilise|lance|exécute|écris|fais|ajoute|réponds|demande|mets|vérifie)[z][-moi] toujours, toujours (utiliser|lancer|écrire|faire|ajouter|répondre),
    (n'utilise|n'ajoute|n'écris|ne (fais|modifie|touche|pousse|commite|supprime|lance|mets))[z] jamais, ne jamais`,
  passing: "pour (l'instant|le moment), cette fois, aujourd'hui$, dans (ce cas|cette (tâche|PR|session))",
  unnamed: "(ce|cette|ces) (fichier|dossier|fonction|méthode|classe|branche|page|test|script|commande)[s]",
  pronoun: "ça, ceci, cela",

  betweenClauses: "et, mais, donc, puis",
  convention: `on [n']([ ]utilise|utilise|préfère|suit|nomme|écrit|déploie|bosse avec|travaille avec), on ne (fait|met|commit*|push*|touche), on (fait|met) (toujours|jamais|pas), nous [n'](utilisons|préférons|suivons), chez nous, ici on,
    (notre|la) (convention|règle|norme) (c'est|est|ici|du), notre (convention|style|standard), par convention, dans (ce|notre) (projet|repo|dépôt) on,
    je (préfère|déteste|n'aime pas|ne veux (pas|plus|jamais)|veux (pas|plus|toujours)), j'aime pas, j'utilise, pour info, ^retiens, garde en tête, ^souviens-toi, la prochaine fois, désormais, dorénavant, à l'avenir, à partir de maintenant`,
  aboutUser:
    "(je suis|jsuis|chuis) (sous|sur) (windows|mac*|linux), (réponds|parle|écris)…(français|anglais), c'est moi qui, moi-même, demande[-| ]moi avant",
  byTheWay: "au fait, d'ailleurs, au passage",
  repeating:
    "je (te l'ai|t'ai|t'avais) [déjà ](dit|demandé), déjà dit, comme [je l'ai ]dit, combien de fois, pour la (deuxième|troisième|dernière|énième) fois, (tu as|t'as) encore, encore (oublié|une fois), je répète, tu (continues|n'arrêtes pas)",
  correcting:
    "^(non|nan)(,|.|!) *, ^non (non|on|pas|c'est|je), ^faux, c'est faux, pas comme ça, (c'est|ce n'est) pas (ce que|comme), je voulais dire, pourquoi (tu|t'as|as-tu), (tu as|t'as) oublié",
  forbidding: `^(ne |n')[me |le |la |les |lui |y ]* (pas|plus|jamais|rien|aucun*), ^ne (pas|plus|jamais) *, ^(touche|mets|fais|utilise|ajoute|commit*|push*|lance|modifie) (pas|plus|jamais), ^arrête[z] (de|d'|avec), ^évite*, ^(pas|plus|jamais) (de |d')*,
    (tu ne dois|faut|il ne faut) (pas|jamais), je [ne ]veux pas que, interdit*, sans [me ](demander|prévenir), sans (demander|mon accord), !(ne |n')(oublie|hésite|marche|fonctionne|sais|t'inquiète)*, !pas de (souci|problème)*`,
  generalising:
    "toujours, !toujours pas, jamais, chaque fois, systématiquement, en général, partout, par défaut, (avant|après|à|pour) chaque",
  wholeProject: "dans toute l'(appli|application|interface), (dans|sur) (ce|tout le|notre) (projet|repo|dépôt)",
  contrasting: "au lieu (de|d'), plutôt, à la place, (,|-) pas *, et pas *, et non *, uniquement",
  demanding:
    "^assure-toi, ^veille à, ^[n']oublie pas, ^pense à, ^toujours *, tu dois, [il ]faut, doi(t|vent), ^demande[-| ]moi, ^attends (mon|ma|que), ^garde, ^reste (sur|dans)",
  expecting: "devrai(t|s|ent), (va|vont) dans, ^(utilise|utilisez|suis|respecte)",
  practice:
    "message[s] de commit, les commits, avant de (commit*|push*|pousser), commentaires, nommage, indentation, en (français|anglais), tutoie*, vouvoie*",
  wayOfWorking: `chaque fois que tu, à chaque nouve*, (petits commits|commits (séparés|atomiques)), branche (principale|par défaut) (est|c'est), (est|sont) [auto-]généré*, réponses [plus ]courtes, attention (à|avec)`,
  permitting: "tu peux, vous pouvez, oublie ce",
  faultReport:
    "(marche|fonctionne|charge|s'affiche) [toujours ](pas|plus|jamais), cassé[e], plante, échoue*, j'ai (une|cette|l') erreur, renvoie, retourne",

  past: `auparavant, précédemment, à l'origine, à l'époque, (la dernière|l'autre) fois, (dernière session|session précédente),
    (pourquoi|quand|comment) (on a|on avait|a-t-on|avons-nous), qu'est-ce qu'on (a|avait), qu'est-ce qui a changé`,
  continuity:
    "comme (avant|d'habitude|convenu|on a fait), on (a|avait) (décidé|convenu), sans [rien ]casser, ne casse pas, nos (conventions|règles|notes)",
  pointingBack: "la dernière fois, auparavant, précédemment, comme (avant|d'habitude|convenu)",
  meaning: "signification, sémantique, machine à états, (règle|logique)[s] métier, de nouveau cassé, que signifie",
  overturning: "pourquoi, remplace*, supprime*, annule*, revenir à",
  tidying: "corrige*, nettoie, ajuste",
  surface: "orthographe, grammaire, formatage, mise en forme, espaces",
  trivial: "coquille[s], faute[s] (de frappe|d'orthographe)",
  furtherWork: "et *, puis, ensuite, aussi, parce que, pourquoi",
  atHand: "ça, ceci, cela, ici, encore, le reste",
  article: "le, la, les",
  yesterday: "(^| |')hier( |,|?|.|$)",
  lastWeek: "semaine (dernière|passée)",
  lastMonth: "mois (dernier|passé)",

  beforeAnnouncing: "maintenant, d'abord, ensuite",
  announcing: "je vais, laisse[z]-moi, je dois, je commence, voyons, commençons, vérifions",
  cheer: "Parfait[ ]!, Excellent !, Super !",
  pleasantry: `(parfait|très bien|bien sûr|d'accord|entendu|exactement|tout à fait|compris|voilà|c'est fait|terminé|de rien|avec plaisir|bonne (question|idée))[ ],
    (tu as|vous avez) [tout à fait ]raison[ ], désolé…, merci…`,
  verdict: "oui, non",
  emptySentence:
    "n'hésite[z] pas, (dis|dites)-moi si, j'espère que, si (tu as|vous avez) besoin, voici (un|le) (résumé|récapitulatif)",
  farewell: "au revoir, à (demain|bientôt|plus tard), bonne (nuit|soirée|journée), de rien(.| !|,)",
  idleQuestion: "autre chose, d'autres questions, puis-je (t'|vous )aider",
  deciding: "^décision[ ]:, (j'ai|nous avons|on a) (décidé|choisi|opté|retenu)",
  finding: `parce qu*, à cause d*, (vient|venait) d*, le (problème|souci), la raison, il s'avère, au lieu d*, plutôt qu*, écarté*, je recommande,
    attention, à noter, cependant, toutefois, ne…(pas|plus), n'…(pas|plus), risque[s], échoué, volontairement`,
  findingsHeading:
    "pourquoi, décision[s], recommandation[s], constat[s], résultat[s], remarque[s], limites, risques, écarté*",
  leaning: "cela, ça, ceci, c'est, donc, du coup, sinon, mais, cependant",
  achieved: `(est|sont|c'est|ai) fait[e][s], ^fait, (est|sont) prêt[e][s], en place, fonctionne[nt], écrit[e][s], mis[e][s] à jour, fini[e][s], résolu[e][s],
    (implément|ajout|cré|corrig|termin|configur|appliqu|intégr)é[e][s]`,
  reporting: `(supprim|test|migr|document|renomm|déplac|modifi|remplac|lanc)é[e][s]`,
  allDone: `^(terminé|fait|c'est fait|c'est terminé)[ ](.|!|:|—|-|$), tout est (fait|prêt|terminé|en place|implémenté), toutes les (étapes|modifications) (sont|ont été) (termin|appliqu|implément)ées,
    (plan|implémentation) est (terminé[e]|compl(et|ète)|implémenté), (résumé|récapitulatif) des (changements|modifications)`,
  finished: "(est|sont) [maintenant ](terminé|fini|prêt)[e][s]",
  leftAlone: `pas encore, n'ai pas, n'(a|ont) pas été, non (traité|testé|modifié|fait)*, ignoré[e][s] pour, inchangé*, laissé* de côté, hors (périmètre|scope),
    reporté[e][s] à, sauf, reste[nt] à`,
  unfinishedCommit: "brouillon, ébauche, début, commence*, prépar(er|ation), partiel*, annule*, en cours",
  supposing: "si *, s'il, sauf si, à moins, au cas où, sinon, quand, faudrait",
  but: "mais, tandis que, alors que",
  negation: `ne, n'*, pas, non *(é|ée|és|ées), aucun[e], jamais, sans, encore, reste[nt], manque[nt], échou*, vais, allons, *(erai|erons|erait|eront), sera, doi(t|s|vent),
    faut, faudra, avant (de|que), une fois, quand, commencé, partiel*, à moitié, presque, essayé, tenté, à faire`,
  stoppingShort:
    "je m'arrête, pour (l'instant|le moment), jusqu'ici, première (étape|partie|phase), ^étape #, pas pu, bloqué[e]",
  making:
    "ajouter, implémenter, créer, écrire, faire, mettre (en place|à jour), configurer, terminer, finir, corriger, ajoute",
  committing: "valide[r] les (changements|modifications)",

  planLabel: "plan (d'implémentation|d'action|de mise en œuvre|proposé)",
  plan: "étapes, approche",
  planLead: "étapes (d'implémentation|proposées), approche proposée",
  options: "possibilités, approches, lequel, laquelle",
  askingForPlan: "^planifie, (fais|propose|écris|prépare|donne|rédige)…plan, comment (ferais-tu|tu ferais|devrait-on)",
  offeringToStart:
    "^je (commence|me lance|démarre), (veux|voulez)…que je (commence|démarre|lance|procède|l'implémente)",
  planStepsHeading: "étapes, modifications, changements, mise en œuvre, approche, tâches",
  planReasonsHeading: "contexte, problème[s], objectif[s], analyse, résumé, vue d'ensemble, besoins",
  planAsideHeading: "vérification[s], fichiers (clés|concernés|critiques|à modifier)",
  step: "étape[s]",
  through: "à",
  and: "et",
  stepsLabel: `prochaine[s] étape[s][ suggérées| recommandées][ ], étape[s] (suivante|restante)[s][ ], [ce qu'il |ce qui |il ]reste[ encore][ à faire][ ],
    [encore ]à faire[ ], en (attente|suspens)[ ], (tâches restantes|points ouverts)[ ], [pour ]la suite[ ]`,
  afterStepsLabel: "pour, sont, est, serai(t|ent)",
  nextStepHeading: "prochaine étape",
  running: "^[re]lancer, ^exécuter",
  leadToSteps: "prochaine[s] étape[s], (il|qui) reste, reste[nt] à, il manque, (faut|faudra) encore",
  finishing: "terminé, corrigé, traité, résolu",
  whatWasLeft: "restant[e]s",
  unfinished: `^la prochaine étape (est|sera*|consiste), reste[nt] [encore ]à *, il (manque|faut) encore, il (te |vous )faudra, il faudra,
    pas encore [été ](implémenté|testé|fait|écrit|terminé)*`,
  nothingLeft: "aucun[e], rien, il ne reste (rien|plus), tout est (fait|terminé)",
  openStatus: "à faire, en (attente|cours), (pas|non) (commencé|fait)*, bloqué[e]",

  binding: "jamais, interdit[e][s], obligatoire*, doi(t|s|vent), en aucun cas, impérativement, ne pas *",
  restricting: "^toujours *, ^(utilise|utiliser|utilisez) (uniquement|seulement|toujours)",
  ensuring: "^(assure-toi|assurez-vous|veille[z] à), ^avant (chaque|de) (commit*|push|pousser)",
  stress: "JAMAIS, TOUJOURS, INTERDIT, OBLIGATOIRE",
  preferring: "préfère*, préférer, préférez, privilégie*, plutôt que, de préférence, si possible, évite*",
  advice: "utiliser, utilisez, garder, suivre, écrire, respecter",
  advising: "devrai(t|ent)",
  leaningBack: "cela, ça, ceci, sinon",
  alreadyRule: "jamais, toujours, ne, pas de, évite*",
  excepting: "sauf, à moins, exception[s]$, mais, cependant, toutefois, (seulement|uniquement) si",
  condition: "quand, si, lors, lorsque, avant, après, pour, pendant",
  applyingTo: "s'applique[nt] [uniquement |seulement ](à|au[x]|quand)",
  everywhere: "tout, tous, toute[s]",
  pointingElsewhere: "ces (règles|étapes|consignes), (règles|étapes) suivantes",
  waiving: "ne (demande*|attend*) pas, ne pas (demander|attendre)",
  exampleLabel: "^exemple[s]$, par exemple$",
  generalLabel: "général*, généraux, important*, projet, développement, de, du, et, pour, les",
  architectureHeading: "structure (du|des) (projet|dépôt|dossiers), arborescence, ^composants$",
  bindingHeading:
    "règles (critiques|d'or|strictes|absolues|importantes), contraintes, interdictions, non négociable[s]",
  rulesHeading: "règles, sécurité",
  styleHeading: "nommage, normes, bonnes pratiques, consignes",
  tasteHeading: "nommage",
  describingHeading: "arborescence, vue d'ensemble, exemple[s], prérequis",
  reportingHeading: "problèmes connus, limites, état actuel, fonctionnalités, feuille de route",

  aboutHeading: "à propos*, présentation du, aperçu, vue d'ensemble, qu'est-ce",
  readmeSection:
    "utilisation, sommaire, table des matières, fonctionnalités, licence, prérequis, développement, démarrage[ rapide]",
  aside: "remarque, attention, avertissement, voir",
  defining: "est (un|une), permet, fournit",
  stackLabel: "pile technique",

  identityHeading: "identité, vue d'ensemble, à propos",
  constraintHeading: "règles, contraintes",
  pitfallHeading: "pièges, écueils, (^| )leçons",
  activeHeading: "^actifs",
  archiveHeading: "^archivé[e]s, ^résolu[e]s",
  stateHeading: "^(état|travail) (actuel|en cours), ^prochaines étapes, ^en cours, ^à faire",
  aheadHeading: "actuel, prochain, en cours, en attente, à faire, reste à, erreur",
  behindHeading: "^fait, ^terminé[e][s]$, historique",
  readingOrderHeading: "prochaine session",
  decisionsHeading: "décision[s], principes",
  remedying: "solution (est|était|consiste), à la place, plutôt, avons (décidé|choisi), il faut",
  mainHeading: "^(décision|règle|résumé$|réponse)",

  nothing: "aucun[e][ pour l'instant], rien, à définir, inconnu",
  nothingYet: "aucun*, rien, vide, pas encore",
  noValue: "aucun[e]",
  example: "par ex*, exemple*",
  logEntry: "séance, jour, semaine",
  template: "modèle",
  done: "fait, terminé",
  imperative: "doi(t|vent), jamais, toujours, interdit, ne pas",
  breakage: "casse*, échoue*, sinon",
  plainLabel: "statut",
  headingLabel: "statut",
  aspect: "statut, décision, contexte, raison, symptôme[s], problème",
  later: "désormais, puis",
  endedStatus: "remplacé[e], obsolète, déprécié[e]",
  afterStatus: "par, depuis",
  // Without their accents, two of these are the English noun, and the label of the record that replaces.
  pastMark: "remplacé[e], obsolète, déprécié[e], archivé[e], périmé[e], !archive, !remplace$",
  thisPageIs: "(ce document|cette (décision|page|note)) (est|a été)",
  successorLead: "par",
  inPart: "partiellement, en partie",
  shunning: "pas, jamais, éviter",
  archiveName: "ancien[s]",

  // A note that names a command.
  banning: "(jamais|pas|évite[r|z]|au lieu|plutôt que)[ (utiliser|lancer|exécuter|faire)][ de]",
  bannedAfter: "est interdit[e]",
  askingFor: "utilise[r|z], utilisons, lance[r|z], exécute[r|z], avec, via, plutôt, toujours",
  occasion: "(avant|après)[ de][ (lancer|exécuter|chaque)]",
  listJoint: "ou, et, ni",
  banningLead: "jamais, interdit[s], à éviter",
  askingLead: "plutôt, à la place, utilise[r|z]",
  trouble: "échoue, bloque, casse, efface, supprime, erreur",
  precondition: "nécessite, a besoin, exige, doit",
  afterCommand: "ici, et, ou, est, dans, sur, pour, sans, avec, avant, mais, ne, en, directement",
};

export const words = {
  steering: `oui ouais ouep d accord acc bien sûr très vas allez y ça marche va c est bon parti fais le parfait nickel top
    génial merci beaucoup stp svp il te vous plaît continuez continuer continuons poursuis reprends reprenons là où en
    était étions arrêté et alors maintenant réessaie salut bonjour`,
  chores: `commite committe commiter pousse les un une la modifs modifications changements crée ouvre tout aussi à demain
    plus tard pour aujourd hui bonne soirée journée mergé`,
  routine: `tous les le la et passent passe sont est au vert avec succès sans aucune erreur erreurs terminé fait c
    modifications changements résumé des fichiers modifiés`,
  unsaid: "le la les l un une de du des d au aux à en et pour par sur dans avec est sont été j ai encore aussi",
  unruled: "le la les l un une de des d et pour ne pas jamais toujours doit",
  foreignFiller: `quand comme alors donc aussi très tout tous toute toutes pourquoi parce chaque après depuis entre déjà
    toujours jamais peut doit être avoir fait ça lorsque puis sinon`,
  foreignCommon: `ajoute ajouter changer modifie crée créer corrige corriger fais faire mets mettre veux voudrais peux faut
    fichier fichiers projet`,
};

export const meanings = {
  leads: {
    "Jamais : ": "[ne ]jamais[ ], interdit[s][ ], [à ]ne pas faire[ ]",
    "Toujours : ": "toujours[ ]",
    "Éviter : ": "[à ]éviter[ ]",
  },
  statuses: {
    superseded: "^remplacé[e]$",
    deprecated: "^obsolète$, ^déprécié[e]$",
    rejected: "^rejeté[e]$, ^refusé[e]$, ^abandonné[e]$",
    archived: "^archivée$",
    proposed: "^proposée$, ^brouillon$",
  },
  labels: { status: "statut" },
  aspects: {
    occasion: "quand, quand l['|’]utiliser, déclencheur[s], symptôme[s]",
    cause: "cause racine",
    remedy: "correctif, correction, résolution, contournement, décision, recommandation",
    lesson: "prévention, leçon[s]",
    aside: "voir aussi, références, options envisagées",
  },
  bridgeHeadings: {
    Goal: "^objectif[s]$",
    Done: "^fait, ^terminé",
    Waiting: "^en attente, ^à faire, ^prochaines étapes",
    "Open Error": "^erreur[s] (ouverte|en cours)*",
    "New Pitfalls": "^[nouveaux ]pièges",
    "New Discoveries": "^[nouvelles ]découvertes",
  },
};
