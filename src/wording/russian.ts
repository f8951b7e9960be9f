export const phrases = {
  binding: "никогда, запрещ, обязательно",
};
