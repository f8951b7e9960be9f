export const phrases = {
  binding: "niemals, verboten",
};
