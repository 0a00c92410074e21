messages! {
    scan_to_join => "Scan to join", "扫码加入";
    so_many_joined(joined: u32) => "{joined} joined", "{joined} 人加入";
    joined_and_voted(joined: u32, voted: u32) => "{joined} joined · {voted} voted", "{joined} 人加入 · {voted} 人投票";
    welcome => "Welcome", "欢迎各位来宾";
    have_joined_so_far => "joined", "人已加入";
    be_the_first => "Point your phone's camera at the code.", "打开手机，扫一扫二维码。";
    on_stage_of(number: u32, total: u32) => "On stage · {number} of {total}", "正在表演 · 第 {number} 个，共 {total} 个";
    shown_of(first: u32, last: u32, total: u32) => "{first}–{last} of {total}", "第 {first}–{last} 个，共 {total} 个";
    and_so_many_more(count: u32) => "and {count} more", "还有 {count} 个";
    more_of_which_tied(count: u32, tied: u32, place: u32) => "and {count} more, with {tied} also in place {place}",
        "还有 {count} 个，其中 {tied} 个并列第 {place} 名";
    any_questions => "Any questions?", "欢迎提问";
    ask_from_your_phone => "Ask from your phone, and vote for what you want answered.", "用手机提问，也可以为想听的问题投票。";
    drawing_now[count] => "Drawing 1 winner", "Drawing {count} winners", "正在抽取 {count} 位";
    takes_the_place(winner: &str, absent: &str) => "{winner}, in place of {absent}", "{winner} 替补 {absent}";
    rain_is_coming => "Rain is coming", "红包雨即将到来";
    take_out_your_phone => "Take out your phone", "请拿出手机";
    nobody_caught_one => "The rain has passed", "红包雨已结束";
    to_all_of_you(joined: u32) => "to all {joined} of you who took part", "感谢 {joined} 位来宾的参与";
    sound => "Sound", "声音";
    full_screen => "Full screen", "全屏";
    go_back => "Back", "上一步";

    the_reveal => "The reveal", "揭晓名次";
    the_podium => "The podium", "领奖台";
    the_questions => "Questions", "问题列表";
    names_are_rolling => "Names are rolling", "名单滚动中";
    winners => "Winners", "中奖者";
    scan_to_vote => "Scan to vote", "扫码投票";
    results_to_come => "The counts are secret until the reveal", "票数保密，稍后揭晓";
    winners_to_come[count] => "1 winner to be drawn", "{count} winners to be drawn", "即将抽出 {count} 位幸运儿";
    congratulations => "Congratulations!", "恭喜中奖";
    page_of_winners(count: usize, page: usize, pages: usize) => "{count} winners · page {page} of {pages}", "共 {count} 位 · 第 {page}/{pages} 页";
    so_much_from(total: &str, sender: &str) => "{total} points from {sender}", "{sender} · {total} 积分";
    have_been_caught => "caught", "个已抢";
}

impl super::Language {
    pub(crate) fn place_in_words(self, place: u32, is_tied: bool) -> String {
        match (is_tied, self) {
            (false, _) => place.to_string(),
            (true, Self::English) => format!("={place}"),
            (true, Self::Chinese) => format!("并列第{place}"),
        }
    }

    /// `place` is from 1 to 3.
    pub(crate) fn medal(self, place: u32, is_tied: bool) -> String {
        let (medals, tied) = match self {
            Self::English => (["1st", "2nd", "3rd"], "Joint "),
            Self::Chinese => (["冠军", "亚军", "季军"], "并列"),
        };
        format!("{}{}", if is_tied { tied } else { "" }, medals[place as usize - 1])
    }
}
