// The words of an evening, for the tests of the projector and for the manual's screenshots.

export type Script = {
  locale: string;
  event: string;
  about: string;
  contest: string;
  /** Each is a title and who performs it. */
  acts: string[][];
  rain: string;
  boss: string;
  poll: string[];
  talk: string;
  questions: string[];
  slide: string[];
  prizes: string[];
  names: string[];
  departments: string[];
};

const pairs = (firsts: string, seconds: string, join: (first: string, second: string) => string) =>
  seconds.split(" ").flatMap((second) => firsts.split(" ").map((first) => join(first, second)));

export const ENGLISH: Script = {
  locale: "en",
  event: "New Year party",
  about: "Doors at **six**. You have three votes, and one share of each rain.",
  contest: "Best act of the year",
  acts: [
    ["A choir of beginners", "Finance"],
    ["Card tricks", "Legal"],
    ["Lion dance", "Warehouse"],
    ["The stand-up meeting", "Engineering"],
    ["The night shift band", "Support"],
    ["Tango for two laptops", "Design"],
    ["A very short opera", "Sales"],
  ],
  rain: "Happy New Year!",
  boss: "The management",
  poll: ["Where shall we go in spring?", "The mountains", "The sea", "A very long lunch"],
  talk: "Ask the management",
  questions: [
    "Will the dumpling contest be back next year?",
    "What was the best mistake that we made this year, and what would we do differently if it came up again?",
    "Can we have a quiet room on the third floor?",
    "When does the new office open?",
    "Is there cake?",
    "Who chose the music?",
  ],
  slide: ["Dinner is served", "We are back at **half past eight**."],
  prizes: ["A tea set", "A rice cooker", "A week by the sea"],
  names: pairs(
    "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jun",
    "A. B. K. M. R. S.",
    (name, initial) => `${name} ${initial}`,
  ),
  departments: ["Sales", "Engineering", "Support", "Finance"],
};

export const CHINESE: Script = {
  locale: "zh-CN",
  event: "2027 新春年会",
  about: "**六点**入场。每人三票，每场红包雨可领一份。",
  contest: "年度最佳节目",
  acts: [
    ["零基础合唱团", "财务部"],
    ["近景魔术", "法务部"],
    ["舞狮", "仓储部"],
    ["脱口秀：每日站会", "研发部"],
    ["夜班乐队", "客服部"],
    ["双人探戈", "设计部"],
    ["三分钟歌剧", "销售部"],
  ],
  rain: "新年快乐！",
  boss: "总经理",
  poll: ["春游去哪里？", "爬山", "看海", "吃一顿很长的午饭"],
  talk: "向管理层提问",
  questions: [
    "包饺子大赛明年还办吗？",
    "今年犯过的最有价值的错误是什么？如果再遇到一次，我们会怎么做？",
    "三楼能不能留一间安静的房间？",
    "新办公室什么时候启用？",
    "有蛋糕吗？",
    "音乐是谁选的？",
  ],
  slide: ["晚宴开始", "节目 **八点半** 继续。"],
  prizes: ["三等奖：茶具", "二等奖：电饭煲", "特等奖：海边七日游"],
  names: pairs("王 李 张 刘 陈 杨 黄 赵 周 吴", "晨 一帆 思远 悦 子墨 宁", (family, given) => family + given),
  departments: ["销售部", "研发部", "客服部", "财务部"],
};

const longest = (start: string, length: number) =>
  `${start} 很长的名字 ${"With many words ".repeat(14)}`.slice(0, length).trim();

/** Every text at its limit, and more entries than the screen holds. */
export const AWKWARD: Script = {
  ...ENGLISH,
  event: longest("Event", 32),
  contest: longest("Contest", 200),
  acts: Array.from({ length: 27 }, (_, at) => [longest(`Act ${at + 1}`, at % 2 ? 200 : 50), longest("By", 60)]),
  rain: longest("Rain", 200),
  boss: longest("Boss", 32),
  poll: [longest("Poll", 200), ...Array.from({ length: 9 }, (_, at) => longest(`Option ${at}`, 20 * at + 10))],
  questions: ENGLISH.questions.map((question) => longest(question, 200)),
  slide: [longest("Slide", 200), `- ${longest("Point", 90)}\n`.repeat(5)],
  prizes: ENGLISH.prizes.map((prize) => longest(prize, 100)),
  names: ENGLISH.names.map((name) => longest(name, 32)),
  departments: [longest("Department", 40)],
};
