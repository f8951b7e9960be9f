export const phrases = {
  binding: "nunca, jamais, proibido, obrigatório, obrigatória",
};
