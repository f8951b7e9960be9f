export const phrases = {
  binding: "никогда, запрещ, обязательно",
};

export const words = {
  password: "пароль",
  key: "токен ключ",
  belongsTo: "от для",
};
