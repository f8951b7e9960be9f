export const markers = `el las una con pero hay muy ya esto eso ahora también todavía aún al lo qué puedes
  hice están fue cuando siempre`;

export const phrases = {
  assent:
    "sí$, sí(,|.|!), sí (por favor|porfa|claro|dale|adelante|hazlo|sigue|continúa), sip, vale, dale, claro, venga, de acuerdo, adelante, hazlo, perfecto",
  question:
    "¿, (por|para) qué, qué (es|son|hace|significa|pasa), cómo (se|funciona|puedo|hago), dónde, cuál*, explica*, explícame",
  beforeOrder: "sí, vale, dale, bueno, por favor, porfa, solo",
  order: "haz, hacé, implementa, aplica, adelante con, vamos con, sigue con",
  approving: "[sí[,] ](continúa|continuar|adelante|procede|sigue), vale, dale, aprobado, me parece bien, se ve bien",
  undoing: "revierte*, revertir*, deshaz*, deshacer*, ^quita*, ^elimina*, vuelve atrás, déjalo como estaba",
  wavingOff: "[no[,] ](no hace falta|no es necesario|no necesit(o|amos)|olvida|olvídate de|omite|sáltate|descarta)",
  allOfThem: "todo[s][ eso| los pasos], todas, amb(os|as), l(os|as) (dos|tres), eso, (el|ese|este|tu) plan",
  besideNumbers: "paso[s], punto[s], el, los, y",
  afterNumbers: "por favor, porfa, primero, hoy, por ahora",
  please: "por favor, porfa",
  carryOn:
    "continúa, continuar, continuemos, sigue, sigamos, seguí, prosigue, adelante, procede, retoma*, lo dejamos, hazlo",
  pointing: "esto[s], eso[s], estas, arriba, errores, fallo[s]",

  instructionCue: "siempre, nunca, jamás, recuerda, acuérdate, partir de, en adelante, desde ahora, futuro",
  courtesy: "y, además, pero, por cierto, otra cosa, importante, ojo, por favor, porfa",
  fromNowOn: "a partir de (ahora|hoy), de (ahora|aquí) en adelante, desde ahora, en el futuro",
  musing: "quizá[s], tal vez, podríamos, vamos a añadir",
  closingFromNowOn: "a partir de ahora, de ahora en adelante",
  remember: "recuerda(:| que), acuérdate de que",
  rememberTo: "recuerda, acuérdate de",
  everyTime: "siempre, nunca, antes de, después de, cada",
  youShould: "debes, tienes que",
  habit: `siempre (usa|usá|utiliza|ejecuta|corre|escribe|haz|añade|agrega|responde|pregunta*|revisa|crea|pon),
    (usa|usá|utiliza|ejecuta|escribe|haz|añade|agrega|responde*|pregunta*|revisa|pon) siempre,
    (nunca|jamás) (uses|utilices|hagas|ejecutes|escribas|toques|edites|modifiques|borres|elimines|subas|añadas|agregues|cambies|pongas)`,
  passing: "por ahora, de momento, esta vez, hoy, en est(a|e) (tarea|caso|PR|sesión)",
  pronoun: "esto, eso",

  betweenClauses: "y, pero, así que, sino",
  convention: `(usamos|utilizamos|preferimos|seguimos|nombramos|escribimos|ponemos|guardamos|desplegamos|manejamos|trabajamos con|no hacemos), (aquí|acá) (se|no se|siempre|nunca),
    (nuestr(a|o)|la) (convención|norma|regla|estándar|política) (es|del|de este), nuestr(a|o) (convención|norma|estándar|estilo), por convención, en (este|nuestro) (proyecto|repo|equipo) (se|no|siempre|nunca|todo*|l(a|o)s),
    prefiero, odio, no me gusta*, no quiero, ^[yo ]uso, para que [lo ]sepas, para que sepas, ten en cuenta, ^recuerda, ^acuérdate, la próxima[ vez], a partir de ahora, de ahora en adelante, para el futuro`,
  aboutUser:
    "estoy (en|con|usando) (windows|mac*|linux), (háblame|hablá*|habla|respond*|respónd*|contest*|contést*)…(español|inglés|castellano), (lo|la|los|las) * yo, me encargo yo, pregúnta* antes",
  byTheWay: "por cierto, a propósito",
  repeating:
    "ya te [lo ](dije|he dicho|pedí), te [lo ](dije|he dicho), como [te ]dije, cuántas veces, por (segunda|tercera|última|enésima) vez, otra vez (te|has|usaste|pusiste|olvidaste|se te), (olvidaste|olvidado|olvidó|pusiste|usaste)…(otra vez|de nuevo), volviste a, has vuelto a, te repito",
  correcting:
    "^no(,|.|!) *, ^no no, ^mal, (eso|esto|así) está mal, así no, eso no es, me refería, quise decir, por qué (usaste|hiciste|pusiste|has|usas|cambiaste), [te ]olvidaste, se te olvidó, te faltó",
  forbidding: `^(no|nunca|jamás) [me |lo |la |los |las |le |te ](uses|utilices|hagas|toques|pongas|agregues|añadas|crees|cambies|modifiques|edites|borres|elimines|subas|ejecutes|corras|escribas|metas|instales|dejes|generes|commitees|pushees|comitees|vuelvas|mezcles|preguntes|expliques|usar|tocar|hacer|modificar),
    ^(deja|dejá|para) de *r, ^evita*, ^nada de, no (debes|se debe|se puede tocar|se toca[n]), no quiero que, prohibido, sin (preguntar*|mi permiso|avisar*|consultar*)`,
  generalising: "siempre, nunca, jamás, cada vez, en general, en todas partes, por defecto, (antes|después) de cada",
  wholeProject:
    "en toda la app, en (cada|todos los) proyecto[s], en (este|todo el|nuestro) (proyecto|repo|repositorio|equipo)",
  contrasting: "en (vez|lugar) de, sino, (,|-) no (con|en|el|la|los|las|por), y no *, (usa|utiliza) solo, solo usa",
  demanding:
    "^asegúrate, ^no [te ]olvides, ^no olvides, ^siempre *, tienes que, tenés que, debes, hay que, debe[n], tiene[n] que (ser|ir|estar|llevar), ^pregúnta*, ^espera (a|mi), ^mantén, ^solo (usa|toca|cambia|modifica|edita)",
  expecting: "debería[n|s], va[n] (en|siempre|con), ^(usa|usá|utiliza|sigue)",
  practice:
    "mensaje[s] de[l| los] commit[s], los commits, antes de (commitear|hacer (commit|push)|subir), comentarios, nomenclatura, indentación, en (español|inglés|castellano)",
  wayOfWorking: `cada vez que *(es|as), siempre que *(es|as), commits (pequeños|separados|atómicos), rama (principal|por defecto) es, (se genera[n]|autogenerad*), respuestas [más ](cortas|breves), ojo con, cuidado con`,
  permitting: "[ya ](puedes|podés), adelante con, olvida lo",
  faultReport:
    "no (funciona|carga|aparece|anda|sale|se ve|se muestra), falla[n], (está|se) rot(o|a), se (cae|cuelga|rompe), [me ](da|sale|tira) [un ]error, devuelve",

  past: `anteriormente, originalmente, en el pasado, la (última|otra) vez, la vez pasada, sesión (anterior|pasada),
    (por qué|cuándo|qué|cómo) [lo |la ](decidimos|elegimos|cambiamos|hicimos|quitamos|usábamos|arreglamos), por qué se (cambió|eligió|quitó), qué cambió`,
  continuity:
    "como (antes|siempre|hicimos|acordamos|quedamos), acordamos, sin romper, no rompas, nuestras (convenciones|reglas|notas)",
  pointingBack: "la (última|otra) vez, la vez pasada, anteriormente, como (antes|siempre), acordamos",
  meaning:
    "significado, semántica, máquina de estados, regla[s] de negocio, lógica de negocio, regresión, vuelve a fallar, qué significa",
  overturning: "por qué, reemplaza*, quita*, elimina[r], revierte, volver a usar",
  tidying: "corrige, arregla, ajusta, limpia",
  surface: "ortografía, gramática, sangría, indentación, formato, espacios",
  trivial: "errata[s], error (tipográfico|de tipeo|ortográfico), falta[s] de ortografía",
  furtherWork: "y *, luego, después, además, porque",
  atHand: "esto[s], eso[s], aquí, otra vez, de nuevo, el resto",
  article: "el, la, los, las",
  yesterday: "(^| )ayer",
  lastWeek: "semana pasada",
  lastMonth: "mes pasado",

  beforeAnnouncing: "ahora, primero, luego, a continuación",
  announcing: "voy a, vamos a, déjame, !déjame saber, permíteme, necesito",
  cheer: "¡Perfecto!, ¡Excelente!, ¡Genial!",
  pleasantry:
    "[¡](perfecto|excelente|genial|listo|hecho|claro|entendido|por supuesto|de nada|de acuerdo|exacto|tiene sentido|buena (pregunta|idea)|tienes [toda la ]razón), disculpa…, [¡]gracias…",
  verdict: "sí",
  emptySentence:
    "avísame, dime si, déjame saber, no dudes en, espero que, si necesitas, aquí (tienes|está|va) (un|el) resumen",
  farewell: "adiós, chao, hasta (mañana|luego|pronto), buenas noches, nos vemos, de nada$, de nada(.|!|,)",
  idleQuestion: "algo más, (alguna|otra) (duda|pregunta), (puedo|podría) ayudar",
  deciding: "^decisión:, decidí, decidimos, he decidido, opté por, optamos por, he optado por, elegí, elegimos",
  finding: `porque, causa*, debido a, se deb(e|ía) a, el (problema|motivo|fallo), la razón, resulta que, en (lugar|vez) de, descart*,
    recomiendo, ojo, ten en cuenta, sin embargo, no (se|es|está|puede|pude|funciona|hay), ya no, limitación, riesgo[s], falló, a propósito`,
  findingsHeading:
    "causa[s][ raíz], por qué, decisión, decisiones, conclusión, recomendaci*, hallazgos, resultado[s], nota[s], limitaciones, riesgos, descartad*, alternativas",
  leaning: "esto, eso, así que, por (eso|lo tanto), en cambio, pero, sin embargo",
  achieved: `list(o|os), (está|están|quedó|quedaron) list(a|as), hech(o|a)[s], escrit(o|a)[s], resuelt(o|a)[s], ya funciona, ahora funciona,
    (implementad|añadid|agregad|cread|corregid|arreglad|actualizad|completad|terminad|configurad|aplicad)(o|a)[s],
    implementé, añadí, agregué, creé, corregí, arreglé, actualicé, completé, terminé, configuré, apliqué, escribí, hice,
    se (implementó|añadió|agregó|creó|corrigió|actualizó), !de hecho`,
  reporting: `(eliminad|probad|migrad|documentad|renombrad|movid)(o|a)[s], eliminé, probé, migré, cambié, documenté, ejecuté, se eliminó,
    !usted, !pared, !merced`,
  allDone: `^[¡][todo ](listo|hecho|terminado)[ ](.|!|:|—|-|$), todo (está|quedó) (listo|hecho|implementado), todos los (pasos|cambios) [ya ](están|quedaron) (list|hech|completad|implementad|aplicad)os,
    (plan|implementación) (está|quedó) (complet|terminad|implementad|list)(o|a), resumen de [los ]cambios`,
  finished: "(está|están|quedó) [ya ](list|terminad|complet|completad)(o|a)[s]",
  leftAlone: `(todavía|aún) no, no [lo |la ](he|hemos|pude|toqué|cambié|hice|implementé|probé), omití, omitid(o|a)[s], sin (cambios|tocar|probar|hacer),
    fuera de[l] alcance, pospuest(o|a)[s], pendiente[s], excepto, salvo`,
  unfinishedCommit: "borrador, empez*, empieza, inicio de, prepara[r], parcial*, revierte, revertir, !todos los",
  supposing: "si *, a menos que, en caso de, cuando, de lo contrario, habría",
  but: "pero, mientras, aunque",
  negation: `no (se|he|ha|han|hemos|lo|la|los|las|está|están|es|fue|hay|pude|puedo|quedó|hagas|quiero|hace|funciona|hice), no *(é|í|ó), no *(ado|ada|ido|ida|echo|echa|isto)[s],
    ni, ningún, ninguna, nunca, sin, tampoco, todavía, aún, falta[n], pendiente[s], falló, fallan, voy a, vamos a, *(aré|eré|iré|ará|erá|irá|arán|ería|aría|iría), debe[n|s],
    hay que, tiene[n] que, antes de, una vez, cuando, hasta que, empecé, comencé, parcial*, a medias, casi, intenté`,
  stoppingShort:
    "me detengo, paro aquí, lo dejo aquí, por ahora, de momento, hasta ahora, primer[a] (paso|parte|fase), ^paso #, no pude, bloquead(o|a)",
  making:
    "añadir, agregar, implementar, crear, escribir, hacer, configurar, terminar, completar, corregir, arreglar, actualizar, añade, agrega, implementa, crea",
  committing: "confirm(o|e|ar) los cambios",

  planLabel: "plan (de implementación|de trabajo|propuesto)",
  plan: "pasos, enfoque",
  planLead: "pasos (de implementación|propuestos|a seguir), enfoque propuesto",
  options: "opción, opciones, alternativas, cuál",
  askingForPlan:
    "^planifica, ^planea, (haz|hazme|crea|escribe|propón|dame|prepara|arma)…plan, cómo (lo harías|harías|deberíamos)",
  offeringToStart: "¿(empiezo|comienzo|procedo|arranco), quieres que (empiece|comience|proceda|lo implemente)",
  planStepsHeading: "pasos, cambios, implementación, enfoque, solución, tareas",
  planReasonsHeading: "contexto, antecedentes, problema[s], objetivo[s], motivación, análisis, resumen, requisitos",
  planAsideHeading: "pruebas, validación, archivos (clave|relevantes|a modificar)",
  step: "paso[s], fase[s], etapa[s]",
  through: "al, hasta",
  and: "y",
  stepsLabel: `(próximo|siguiente)[s] paso[s][ sugeridos| recomendados], pasos (siguientes|pendientes|restantes), [tareas |trabajo |queda |quedan |sigue ]pendiente[s],
    [lo que |qué |aún |todavía ](falta|queda)[n][ por hacer], por hacer`,
  afterStepsLabel: "para, son, es, sería[n]",
  nextStepHeading: "(próximo|siguiente) paso",
  running: "^[re]ejecuta[r], ^correr",
  leadToSteps: "(próximo|siguiente)[s] paso[s], (queda|sigue)[n] (pendiente[s]|por), (aún|todavía) (falta|queda)[n]",
  finishing: "completé, terminé, corregí, arreglé, resolví",
  whatWasLeft: "pendientes, restantes",
  unfinished: `^el (próximo|siguiente) paso (es|sería), ^falta[n] *, (aún|todavía) (falta[n]|hay que|queda[n]), (queda|sigue|está)[n] pendiente[s], queda[n] por *,
    (aún|todavía) no (he|hemos|está|están|se ha), tendrás que`,
  nothingLeft: "ningun(o|a), nada, no (hay|queda[n]) (nada|más|tareas|pasos), todo (listo|hecho)",
  openStatus:
    "pendiente, por hacer, en (curso|progreso), sin empezar, bloquead(o|a), !todo[s] (el|los|las|bien|listo|ok)",

  binding:
    "nunca, jamás, prohibid(o|a)[s], obligatori(o|a)[s], debe[n|s], bajo ninguna circunstancia, no (uses|hagas|modifiques|edites|toques|subas|usar|modificar)",
  restricting: "^siempre *, ^(usa|usar|utiliza) (solo|siempre|únicamente)",
  ensuring: "^asegúrate, ^antes de (cada|hacer) (commit|push)",
  stress: "NUNCA, SIEMPRE, IMPORTANTE, PROHIBIDO, ^Importante:",
  preferring: "prefiere, preferir, preferiblemente, en (lugar|vez) de, si es posible, evita[r]",
  advice: "usa *, usar, utiliza, mantén, sigue, escribe",
  advising: "debería[n|s]",
  leaningBack: "esto, eso, de lo contrario, entonces",
  alreadyRule: "nunca, siempre, evita[r]",
  governingLead: "^(cuando|si|antes de|después de|al), nunca, siempre, debe[s]",
  bindingHeading: "reglas (críticas|de oro|estrictas|obligatorias|importantes), restricciones, innegociables",
  rulesHeading: "reglas, normas, importante, seguridad",
  styleHeading: "estilo, convenciones, preferencias, pautas, estándares, nomenclatura",
  tasteHeading: "estilo, convenciones, preferencias, nomenclatura",
  describingHeading: "arquitectura, estructura, descripción general, ejemplo[s], requisitos",
  reportingHeading: "problemas conocidos, limitaciones, estado actual, características, hoja de ruta",

  aboutHeading: "acerca de*, sobre (el|este), descripción*, introducción, resumen, [¿]qué es",
  readmeSection:
    "instalación, uso, índice, contenido[s], características, licencia, requisitos, desarrollo, primeros pasos",
  aside: "nota, advertencia, importante, consulta",
  defining: "es (un|una), permite, proporciona, ofrece",
  stackLabel: "tecnologías",
  architecturePage: "arquitectura",

  identityHeading: "identidad, descripción general",
  constraintHeading: "reglas, restricci",
  preferenceHeading: "convenc",
  pitfallHeading: "trampas, lecciones, errores comunes",
  activeHeading: "^activ(os|as)",
  archiveHeading: "^archivad*, ^resuelt*",
  stateHeading: "^(estado|foco|trabajo) actual, ^(próximos|siguientes) pasos, ^en (curso|progreso), ^pendientes",
  aheadHeading: "(estado|foco|trabajo) actual, próxim, siguiente, pendiente, en curso, en progreso, por hacer",
  behindHeading: "^hecho, ^completad*, ^terminad*, historial, reciente*",
  readingOrderHeading: "próxima sesión",
  decisionsHeading: "decisiones, principios",
  remedying: "solución (es|fue), en su lugar, decidimos, hay que",
  mainHeading: "^(decisión|justificación|regla|resumen|respuesta)",
  questionHeading: "pregunta",
  sourcesHeading: "fuente[s]",

  nothing: "ningun(o|a)[ aún| todavía], nada, por definir, desconocido",
  nothingYet: "ningun*, nada, vacío, sin *",
  noValue: "ningun(o|a)",
  example: "p. ej., ejemplo*, sin cambios",
  template: "plantilla",
  done: "hecho, completado",
  imperative: "debe[n|s], nunca, siempre, prohibido",
  module: "módulo[s]",
  breakage: "rompe*, falla*, de lo contrario",
  citing: "fuente:",
  plainLabel: "estado, fecha",
  headingLabel: "estado, fecha",
  aspect: "estado, fecha, contexto, motivo, síntoma[s], problema, causa, solución, fuente",
  later: "ahora, luego",
  endedStatus: "reemplazad(o|a), sustituid(o|a), obsolet(o|a)",
  afterStatus: "por, desde",

  // A note that names a command.
  banning:
    "(nunca|jamás|evita[r]|en (vez|lugar) de)[ (uses|usar|ejecutes|ejecutar|hagas|hacer|corras)], no (uses|usar|ejecutes|ejecutar|hagas|hacer|corras)",
  bannedAfter: "está prohibido",
  askingFor: "usa[r|mos], utiliza[r], ejecuta[r], con, mediante, siempre",
  occasion: "(antes de|después de|al)[ (ejecutar|usar|hacer)]",
  listJoint: "o, y, ni",
  banningLead: "nunca, prohibido[s], evita[r]",
  askingLead: "en su lugar, usa[r], solución",
  trouble: "falla, se cuelga, rompe, borra, cuidado",
  precondition: "necesita, requiere, debe",
  afterCommand: "aquí, y, o, es, en, para, sin, con, antes, pero, no, ni, directamente",
};

export const words = {
  steering: `sí sip vale dale claro venga bueno bien muy genial perfecto listo gracias muchas por favor porfa adelante
    continúa continuar continuemos sigue sigamos seguí prosigue procede retoma hazlo de acuerdo y ahora entonces pues eso
    con donde lo dejamos nos quedamos otra vez nuevo me parece hola buenas chao adiós`,
  chores: `haz hacer un el los cambios sube súbelo commitea commitéalo pushea crea abre todo esto también hasta mañana
    luego hoy es noches mergeado ya`,
  routine: `todos todas los las el la y pruebas pasan pasaron pasa están está en verde correctamente sin errores compila
    listo hecho cambios resumen de realizados archivos modificados`,
  unsaid: "el la los las un una de del al en y para por con que se he ya está están aún todavía también",
  unruled: "el la los las un una de en y para nunca siempre debe",
  password: "contraseña",
  key: "clave",
  belongsTo: "de para",
  is: "es",
  foreignCommon: `añade añadir agrega agregar cambia cambiar crea crear arregla arreglar corrige corregir quita quitar haz
    pon quiero necesito puedes archivo archivos código proyecto`,
};

export const meanings = {
  leads: {
    "Nunca: ": "nunca, prohibido, [qué ]no hacer",
    "Siempre: ": "siempre",
    "Evitar: ": "evita[r], [cosas ]a evitar",
  },
  statuses: {
    superseded: "^reemplazad(o|a)$, ^sustituid(o|a)$",
    deprecated: "^obsolet(o|a)$",
    rejected: "^rechazad(o|a)$, ^descartad(o|a)$",
    archived: "^archivad(o|a)$",
    proposed: "^propuest(o|a)$, ^borrador$",
  },
  labels: { status: "estado", date: "fecha", source: "fuente" },
  aspects: {
    occasion: "cuándo, cuándo (usar|aplicar)[lo], síntoma[s]",
    cause: "causa[s][ raíz]",
    remedy: "solución, arreglo, decisión, recomendación",
    lesson: "prevención, lecci(ón|ones)[ aprendidas]",
    aside: "véase también, referencias, alternativas[ consideradas]",
  },
  bridgeHeadings: {
    Goal: "^objetivo[s]$",
    Corrections: "^correcciones$",
    Done: "^hecho, ^completado",
    Waiting: "^pendiente[s], ^(próximos|siguientes) pasos",
    "Open Error": "^error[es] abierto[s]",
    "New Pitfalls": "^[nuevas ]trampas",
    "New Discoveries": "^[nuevos ](hallazgos|descubrimientos)",
  },
};
