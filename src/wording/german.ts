export const phrases = {
  binding: "niemals, verboten",
};

export const words = {
  password: "passwort kennwort",
  key: "schlüssel",
  belongsTo: "für",
  is: "ist lautet",
};
