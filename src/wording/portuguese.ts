export const markers = `não nao uma você voce vc isso isto são também tambem já ainda agora muito foi foram pode ao na
  nas é pra com sempre depois estão em`;

export const phrases = {
  assent:
    "sim, claro, beleza, blz, pode[ ser| sim| fazer| seguir], isso[ mesmo]$, bora, manda[ ver| bala], fechado, perfeito, não",
  refusing: "não",
  question: "o que, por que, pq, como (funciona|faço|é|se), onde, qual, quais, explica*, explique, me explica",
  beforeOrder: "sim, beleza, blz, por favor, então, só",
  order: "faz, faça, implementa, implemente, aplica, pode (fazer|implementar), vai com, segue com",
  approving:
    "[sim[,] ](pode (seguir|continuar|prosseguir)|continua|prossiga|prosseguir), beleza, aprovado, (tá|está) (bom|ótimo)",
  undoing: "reverte[r], reverta, desfaz*, desfaça, ^tira, ^remova, volta (atrás|como estava)",
  wavingOff: "[não[,] ](não precisa[ de]|não é (necessário|preciso)|esquece|esqueça|pula|pule|deixa pra lá)",
  allOfThem: "tudo[ isso], tod(os|as)[ eles| os passos], amb(os|as), os (dois|três), isso, (o|esse|este|seu) plano",
  besideNumbers: "passo[s], etapa[s], itens, o, os, e",
  afterNumbers: "por favor, primeiro, hoje, por enquanto",
  please: "por favor, pfv",
  carryOn:
    "continua[r], prossiga, prosseguir, segue, siga, pode (seguir|fazer), retoma*, onde paramos, manda ver, bora",
  pointing: "isso, isto, ess(e|a)[s], acima, erro[s], falha[s]",

  instructionCue: "sempre, nunca, jamais, lembr, partir de, em diante, daqui p, futuro",
  courtesy: "e, além disso, mas, aliás, outra coisa, importante, por favor",
  fromNowOn: "a partir de (agora|hoje), (de agora|daqui) em diante, daqui (pra|para a|para) frente, no futuro",
  musing: "talvez, podemos, poderíamos, a gente pode",
  closingFromNowOn: "a partir de agora, de agora em diante, daqui (pra|para) frente",
  remember: "lembr(e|a)[-se](:| [de ]que)",
  rememberTo: "lembr(e|a)[-se] de",
  everyTime: "sempre, nunca, antes de, depois de, cada",
  youShould: "(você|vc) (deve|tem que)",
  habit: `(sempre|nunca|jamais) (use|utilize|rode|execute|escreva|faça|adicione|responda|pergunte|crie|altere|edite|mexa|apague|commite|suba|coloque),
    (use|usa|utilize|rode|roda|execute|escreva|faça|responda) sempre`,
  passing: "por enquanto, por ora, de(ss|st)a vez, hoje, ne(ss|st)(a|e) (tarefa|caso|PR|sessão)",
  pronoun: "isso, isto",

  betweenClauses: "e, mas, então, senão",
  convention: `a gente [não |só |sempre |nunca ](usa|utiliza|segue|prefere|escreve|coloca|faz|trabalha), (usamos|utilizamos|preferimos|seguimos|escrevemos|nomeamos|colocamos|não fazemos), aqui (é|não|se|sempre|nunca),
    (nosso|nossa) (padrão|convenção|regra|estilo), (o padrão|a convenção|a regra) (aqui|é|do (projeto|time)), por convenção, ne(ss|st)e (projeto|repo) (a gente|não|sempre|nunca|tudo|os|as),
    prefiro, odeio, não (gosto|quero|curto), ^[eu ]uso, [só ]pra (você|vc) saber, ^lembr(e|a), tenha em mente, da próxima[ vez], a partir de agora, de agora em diante, daqui (pra|para) frente`,
  aboutUser:
    "(estou|tô|to) (no|usando) (windows|mac*|linux), (respond*|fal(e|a))…(português|inglês|pt-br), sou eu, eu mesm(o|a), pergunt(e|a) antes",
  byTheWay: "aliás, a propósito, por sinal",
  repeating:
    "já [te ](falei|disse|pedi), já (falei|disse|pedi), como [eu ](falei|disse), quantas vezes, pela (segunda|terceira|última|milésima) vez, (você|vc|esqueceu|usou|colocou)…(de novo|novamente|outra vez), de novo (você|vc), (você|vc) (continua|fica|vive)",
  correcting:
    "^(não|nao|n)(,|.|!) *, ^não não, ^errado, (isso|está|tá) errado, não é (assim|isso), quis dizer, (por que|pq) (você|vc), (você|vc) esqueceu, esqueceu (de|do|da|o|a)",
  forbidding: `^(não|nunca|jamais) [me ](use|usa|utilize|faça|faz|mexa|mexe|toque|coloque|coloca|adicione|adiciona|crie|cria|altere|altera|mude|muda|modifique|edite|edita|apague|apaga|remova|suba|sobe|rode|roda|execute|escreva|escreve|instale|instala|deixe|deixa|commit*|comit*|dê|dá|gere|usar|mexer|fazer|alterar),
    ^(para|pare) de *r, ^evit(e|a), ^nada de, (você|vc) não (deve|pode), não quero que, proibido, sem [me ](perguntar|avisar|consultar), sem (perguntar|avisar|minha)`,
  generalising:
    "sempre, nunca, jamais, toda vez, em geral, em todo lugar, por padrão, (antes|depois) de (cada|todo|qualquer)",
  wholeProject: "no (sistema|projeto) todo, (ne(ss|st)e|no nosso|em todo o) (projeto|repo|repositório)",
  contrasting:
    "(em vez|ao invés|no lugar) d(e|o|a), (,|-) não (o|a|com|em|no|na), e não *, us(e|a) (só|apenas|somente)",
  demanding:
    "^(garanta|certifique-se), ^não [se ]esque(ça|ce), ^sempre *, (você|vc) (deve|tem que|precisa), deve[m], (tem|têm) que (ser|ir|ter|ficar|estar), ^[me ]pergunt(e|a) antes, ^esper(e|a) (eu|meu|minha), ^mantenha, ^(só|apenas) (use|mexa|altere|edite)",
  expecting: "deveria[m], (vai|vão|fica|ficam) (em|no|na), ^(use|usa|utilize|siga|segue)",
  practice:
    "mensage(m|ns) de commit, os commits, antes de (commitar|comitar|dar push|subir), comentários, nomenclatura, indentação, em (português|inglês|pt-br)",
  wayOfWorking: `(toda vez|sempre) que (você|vc|*ar), commits (pequenos|separados|atômicos), branch (principal|padrão) é, (é|são) gerad(o|a)[s], respostas [mais ]curtas, cuidado com`,
  permitting: "[já ]pode, esquece o",
  faultReport:
    "não (funciona|carrega|aparece|abre|está funcionando|tá funcionando), quebr(ou|ado|a), falh(a|ou|ando), trava[ndo], (dá|dando|deu) erro, retorna[ndo]",

  past: `anteriormente, antigamente, originalmente, no passado, (última|outra) vez, sessão (anterior|passada),
    (por que|quando|o que|como) [a gente |nós ](decidimos|decidiu|escolhemos|escolheu|mudamos|mudou|fizemos|fez|usávamos|resolvemos), por que foi`,
  continuity:
    "como (antes|sempre|fizemos|combinamos|combinado), combinamos, sem quebrar, não quebre, nossas (convenções|regras|notas)",
  pointingBack: "(última|outra) vez, anteriormente, antigamente, como (antes|sempre), combinamos",
  meaning:
    "significado, semântica, máquina de estados, regra[s] de negócio, regressão, voltou a (falhar|quebrar), o que significa",
  overturning: "por que, substitu(a|ir), remova, reverta, voltar (para|pro|pra)",
  tidying: "corrige, corrija, arruma, ajusta, ajuste",
  surface: "ortografia, gramática, indentação, formatação, espaçamento",
  trivial: "erro[s] de (digitação|ortografia|português)",
  furtherWork: "e *, depois, também, porque",
  atHand: "isso, isto, aqui, de novo, o resto",
  article: "o, os",
  yesterday: "(^| )ontem",
  lastWeek: "semana passada",
  lastMonth: "mês passado",

  beforeAnnouncing: "agora, primeiro, depois, em seguida",
  announcing: "vou, vamos, deixa eu, deixe-me, preciso",
  cheer: "Perfeito!, Excelente!, Ótimo!",
  pleasantry:
    "perfeito, excelente, ótimo, pronto, feito, claro, certo, entendi[do], de nada, concordo, exatamente, faz sentido, com certeza, boa (pergunta|ideia), você (tem razão|está cert(o|a)), desculp(e|a)…, obrigad(o|a)…",
  verdict: "sim, não",
  emptySentence:
    "me avis(e|a), avise-me, é só (avisar|falar|pedir), fique à vontade, espero que, se precisar, (aqui está|segue) (um|o) resumo",
  farewell: "tchau, até (amanhã|logo|mais), boa noite, de nada(.|!|,), bom trabalho",
  idleQuestion: "mais alguma (coisa|dúvida), algo mais, alguma dúvida, posso ajudar",
  deciding: "^decisão:, decidi, decidimos, optei por, optamos por, escolhi, escolhemos",
  finding: `porque, pois, causa*, devido a*, o (problema|motivo), a razão, descobri, em vez de, ao invés de, descart*, recomendo, atenção,
    observação, no entanto, porém, não, limitação, risco[s], falhou, de propósito`,
  findingsHeading:
    "causa[s][ raiz], por que, decisão, decisões, conclusão, recomendaç*, achados, resultado[s], observações, limitações, riscos, descartad*, alternativas",
  leaning: "isso, isto, por isso, portanto, assim, então, mas, porém, no entanto",
  achieved: `pront(o|a)[s], feit(o|a)[s], escrit(o|a)[s], (já|agora) funciona,
    (implementad|adicionad|criad|corrigid|atualizad|concluíd|finalizad|configurad|aplicad|resolvid|ajustad)(o|a)[s],
    implementei, adicionei, criei, corrigi, atualizei, concluí, finalizei, terminei, configurei, apliquei, escrevi, fiz, ajustei, alterei`,
  reporting: `(removid|testad|migrad|documentad|renomead)(o|a)[s], removi, testei, migrei, alterei, documentei, rodei`,
  allDone: `^[tudo ](pronto|feito|concluído)[ ](.|!|:|—|-|$), tudo (está|foi) (pronto|feito|implementado), tod(os|as) (os|as) (passos|etapas|mudanças|alterações) (foram|estão) (concluíd|implementad|aplicad|pront)(os|as),
    (plano|implementação) (está|foi) (complet|concluíd|implementad|pront)(o|a), resumo das (mudanças|alterações)`,
  finished: "(está|estão|foi|foram) (pront|concluíd|finalizad)(o|a)[s]",
  leftAlone: `ainda não, não (fiz|consegui|mexi|alterei|implementei|testei|foi|foram), pulei, sem (alterações|mudanças|testar), fora do escopo,
    adiad(o|a)[s], pendente[s], exceto, fic(a|ou) para depois`,
  unfinishedCommit: "rascunho, começ*, início d*, prepara[r], parcial*, reverte[r], !todos os",
  supposing: "^se *, se (você|quiser|precisar|for|houver), caso (você|queira|contrário), a menos que, quando, seria",
  but: "mas, enquanto, porém",
  negation: `não, nao, nem, nenhum[a], nunca, sem, ainda, falta[m], pendente[s], falh(ou|a|am), vou, vamos, vai, será, serão, seria, dev(e|em|eria),
    precisa[m], tem que, antes de, assim que, quando, até que, comecei, parcial*, metade, quase, tentei`,
  stoppingShort:
    "par(o|ei|ando) (por aqui|aqui), por enquanto, até agora, primeir(o|a) (passo|parte|etapa|fase), ^(passo|etapa) #, não consegui, bloquead(o|a)",
  making:
    "adicionar, implementar, criar, escrever, fazer, configurar, terminar, concluir, corrigir, atualizar, adicione, implemente, crie",
  committing: "comit*",

  planLabel: "plano[ de implementação| de ação| proposto]",
  plan: "plano, passos, etapas, abordagem",
  planLead: "plano[ é| seria](:|$), ^plano (de|para), (passos|etapas) d(e|a) implementação, abordagem proposta",
  options: "opção, opções, alternativas, qual",
  askingForPlan:
    "^planej(e|a), (faz|faça|cria|crie|escreva|proponha|monta|monte|me dá)…plano, como (você faria|vc faria|devemos)",
  offeringToStart: "posso (começar|prosseguir|seguir|implementar), quer que eu (comece|prossiga|siga|implemente)",
  planStepsHeading: "passos, etapas, mudanças, alterações, implementação, abordagem, solução, tarefas, plano",
  planReasonsHeading: "contexto, problema[s], objetivo[s], motivação, análise, resumo, visão geral, requisitos",
  planAsideHeading: "testes, validação, arquivos (principais|relevantes|críticos|a modificar)",
  step: "passo[s], etapa[s], fase[s]",
  through: "até, ao",
  and: "e",
  stepsLabel: `próxim(o|a)[s] (passo|etapa)[s][ sugeridos| recomendados], [tarefas |itens |ainda |fica |ficou ]pendente[s], pendências,
    [o que ][ainda ](falta|resta)[m][ fazer], a fazer, em aberto`,
  afterStepsLabel: "para, são, seria[m]",
  nextStepHeading: "próximo passo",
  running: "^rod(ar|e), ^executar",
  leadToSteps: "próxim(o|a)[s] (passo|etapa)[s], (fica|ficou|ficaram|continua)[m] pendente[s], ainda (falta|resta)[m]",
  finishing: "concluí, terminei, corrigi, resolvi",
  whatWasLeft: "pendentes, pendências, restantes",
  unfinished: `^o próximo passo (é|seria), ^falta[m] *, ainda (falta[m]|precisa[m|mos]|é preciso|resta[m]), (fica|ficou|continua|está) pendente,
    ainda não (foi|foram|está|estão|implementei|testei|fiz), você (vai precisar|precisará)`,
  nothingLeft: "nenhum[a], nada, não (há|resta|falta) (nada|mais|tarefas), tudo (pronto|feito)",
  openStatus: "pendente, a fazer, em (andamento|progresso|aberto), não iniciad(o|a), bloquead(o|a), !todos os",

  binding:
    "nunca, jamais, proibid(o|a)[s], obrigatóri(o|a)[s], deve[m], em hipótese alguma, não (use|faça|altere|edite|modifique|commite|usar|alterar)",
  no: "!no (projeto|código|repositório|arquivo|caso|entanto|momento|final|início|servidor|banco)",
  restricting: "^sempre *, ^(use|usar|utilize) (apenas|somente|sempre)",
  ensuring: "^certifique-se, ^garanta, ^antes de (cada commit|commitar|fazer)",
  stress: "NUNCA, SEMPRE, IMPORTANTE, PROIBIDO, ^Importante:",
  preferring: "prefira, preferir, de preferência, em vez de, (se|quando) possível, evit(e|ar)",
  advice: "usar, mantenha, siga, escreva",
  advising: "deveria[m]",
  leaningBack: "isso, isto, caso contrário, então",
  alreadyRule: "nunca, sempre, não, evit(e|ar)",
  governingLead: "^(quando|se|antes de|depois de|ao), nunca, sempre, não, deve",
  bindingHeading: "regras (críticas|de ouro|rígidas|obrigatórias|importantes), restrições, inegociáveis",
  rulesHeading: "regras, importante, segurança",
  styleHeading: "estilo, convenções, preferências, diretrizes, padrões, nomenclatura",
  tasteHeading: "estilo, convenções, preferências, nomenclatura",
  describingHeading: "arquitetura, estrutura, visão geral, exemplo[s], pré-requisitos",
  reportingHeading: "problemas conhecidos, limitações, estado atual, funcionalidades",

  aboutHeading: "sobre, descrição, introdução, visão geral, o que é",
  readmeSection:
    "instalação, uso, como usar, índice, sumário, funcionalidades, licença, pré-requisitos, desenvolvimento",
  aside: "nota, aviso, atenção, importante, veja",
  defining: "é (um|uma), permite, fornece, oferece",
  stackLabel: "tecnologias",
  architecturePage: "arquitetura",

  identityHeading: "identidade, visão geral",
  constraintHeading: "regras, restriç(ão|ões)",
  preferenceHeading: "preferênc, convenç",
  pitfallHeading: "armadilha, pegadinha, lições",
  activeHeading: "^ativas, ^ativos",
  archiveHeading: "^arquiv(o|ad*)$, ^arquivad*, ^resolvid*",
  stateHeading: "^(estado|foco|trabalho) atual, ^próximos passos, ^em andamento, ^pendências",
  aheadHeading: "próxim, atual, pendente, pendência, em andamento, a fazer",
  behindHeading: "concluíd*, ^feito, histórico",
  readingOrderHeading: "próxima sess",
  decisionsHeading: "decisão, decisões, princípios",
  mainHeading: "^(decisão|justificativa|regra|resumo|resposta)",
  questionHeading: "pergunta",
  sourcesHeading: "fonte[s]",

  nothing: "nenhum[a][ ainda], nada, a definir, desconhecido",
  nothingYet: "nenhum*, nada, vazio, sem *",
  noValue: "nenhum[a]",
  example: "ex.:, exemplo*, sem alterações",
  template: "modelo",
  readingStep: "^leia *",
  done: "feito, concluído",
  imperative: "deve[m], nunca, sempre, proibido",
  module: "módulo[s]",
  breakage: "quebra*, falha*, senão, caso contrário",
  citing: "fonte:",
  plainLabel: "estado",
  headingLabel: "estado",
  aspect: "decisão, contexto, motivo, sintoma[s], problema, causa, solução, fonte",
  later: "agora, depois",
  endedStatus: "substituíd(o|a), obsolet(o|a), descontinuad(o|a)",
  afterStatus: "por, pel(o|a), em, desde",

  // A note that names a command.
  banning: "(nunca|jamais|não|evit(e|ar)|em vez de)[ (use|usar|rode|rodar|execute|executar|faça|fazer)][ o]",
  bannedAfter: "é proibido",
  askingFor: "(usar|usamos|utilize|rode|rodar|com|sempre)[ o]",
  occasion: "(antes|depois) d(e|o)[ (rodar|executar|usar)], ao (rodar|executar)",
  listJoint: "ou, e, nem",
  banningLead: "nunca, proibido[s], evite",
  askingLead: "em vez disso, solução",
  trouble: "falha, trava, quebra, apaga, erro, cuidado",
  precondition: "precisa, requer, exige, deve",
  afterCommand: "aqui, e, ou, em, na, no, para, sem, com, antes, mas, nem, diretamente",
};

export const words = {
  steering: `sim claro beleza blz pode ser isso mesmo bora manda ver bala fechado certo tá bom ótimo perfeito show legal
    valeu vlw obrigado obrigada muito por favor pfv continua continuar prossiga prosseguir segue siga seguir vai vamos
    lá em frente fazer e agora então de onde paramos parou novo tenta oi olá tchau`,
  chores: `faz faça o as um mudanças alterações commita commitar comita sobe suba abre abra cria tudo também até amanhã
    mais hoje é só boa noite mergeado já dá`,
  routine: `todos os as o e testes passam passaram passando estão está verde com sucesso sem erros compila pronto feito
    alterações mudanças resumo das arquivos alterados`,
  unsaid: "o os um uma de da dos das em na nos nas ao e para por com que foi foram já está estão ainda também",
  unruled: "o os um uma de da em e para não nunca sempre deve",
  password: "senha",
  key: "chave",
  belongsTo: "do da",
  is: "é",
  // Function words that the library's list lacks.
  filler: `porque onde então ainda agora aqui sempre nunca cada toda todas antes sobre estar deve pra`,
  common: `adiciona adicione adicionar muda mude mudar altera altere alterar cria crie criar corrija corrigir faça faz
    fazer coloca coloque quero preciso precisamos pode fica fique arquivo arquivos projeto`,
};

export const meanings = {
  leads: { "Nunca: ": "proibido, [o que ]não fazer", "Sempre: ": "sempre", "Evite: ": "evite, o que evitar" },
  statuses: {
    superseded: "^substituíd(o|a)$",
    deprecated: "^descontinuad(o|a)$, ^obsolet(o|a)$",
    rejected: "^rejeitad(o|a)$, ^recusad(o|a)$",
    archived: "^arquivad(o|a)$",
    proposed: "^propost(o|a)$, ^rascunho$",
  },
  labels: { status: "estado, situação", source: "fonte" },
  bridgeHeadings: {
    Goal: "^objetivo[s]$",
    Corrections: "^correções$",
    Done: "^feito, ^concluído",
    Waiting: "^pendente[s], ^pendências, ^aguardando, ^próximos passos",
    "Open Error": "^erro[s] em aberto",
    "New Pitfalls": "^[novas ]armadilhas",
    "New Discoveries": "^[novas ]descobertas",
  },
};
