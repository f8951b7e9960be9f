export const phrases = {
  past: "예전, 이전에, 지난번",
  yesterday: "어제",
  lastWeek: "지난주",
  lastMonth: "지난달",
  binding: "반드시, 금지, 하지 마",
};

export const words = {
  password: "비밀번호",
  secret: "토큰",
  is: "는 은",
  steering: "네 계속",
  common: "필요 수정 추가 확인 사용 주세 세요 니다 해주 해줘",
};
