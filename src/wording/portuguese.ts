export const phrases = {
  binding: "nunca, jamais, proibido, obrigatório, obrigatória",
  identityHeading: "identidade",
  constraintHeading: "regras, restriç",
  preferenceHeading: "preferênc, convenç",
  pitfallHeading: "armadilha",
  activeHeading: "^ativas, ^ativos",
  archiveHeading: "^arquiv*",
  aheadHeading: "próxim, proxim, atual, pendente",
  behindHeading: "conclu(i|í)d*",
  readingOrderHeading: "pr(o|ó)xima sess",
  readingStep: "^leia *",
};

export const words = {
  password: "senha",
  key: "chave",
  belongsTo: "do da",
  is: "é",
};
