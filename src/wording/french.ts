export const phrases = {
  binding: "jamais, interdit",
};
