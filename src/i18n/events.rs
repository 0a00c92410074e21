messages! {
    join => "Join", "加入";
    all_boards => "All boards", "全部版块";
    continue_here => "Do that in a new tab", "在新标签页中继续";
    packets_appear_here => "Red packets will appear here", "红包会出现在这里";
    listed => "In order", "按顺序";
    programme => "Programme", "活动流程";
    now_on(title: &str) => "Now: {title}", "正在进行：{title}";
    tap_another_to_change => "Tap another to change", "点其他选项可改投";
    your_scores => "Your scores", "我的评分";
    anonymous => "Anonymous", "匿名";
    ask_as => "Ask as", "提问身份";
    anonymous_hint => "Nobody is told who asks anonymously, not even the hosts.", "匿名提问时，包括主持人在内的任何人都看不到你是谁。";
    being_answered => "Being answered", "正在回答";
    hosts_take_no_share => "This one is for the guests: hosts take no share, and nor do judges from outside.", "这个红包是给来宾的，主持人和外请评委不参与。";
    answered => "Answered", "已回答";
    awaiting_approval => "Awaiting approval", "等待审核";
    hidden => "Hidden", "已隐藏";
    votes_left(left: u32, allowed: u32) => "{left} of {allowed} votes left", "还剩 {left}/{allowed} 票";
    board_is_archived => "This board is archived", "本版已归档";
    voting_has_not_opened => "Voting has not opened", "投票尚未开始";
    voting_is_open => "Voting is open", "投票进行中";
    voting_is_paused => "Voting is paused", "投票已暂停";
    voting_is_closed => "Voting is closed", "投票已结束";
    voting_opens_in(time: &str) => "Voting opens in {time}", "{time} 后开始投票";
    voting_pauses_in(time: &str) => "Voting pauses in {time}", "{time} 后暂停投票";
    voting_ends_in(time: &str) => "Voting closes in {time}", "{time} 后结束投票";

    console => "Console", "控制台";
    approve => "Approve", "通过";
    hide => "Hide", "隐藏";
    hide_and_return_votes => "Hide, and return its votes", "隐藏并退回选票";
    show_again => "Show again", "恢复显示";
    mark_answered => "Mark answered", "标为已回答";
    mark_unanswered => "Mark unanswered", "标为未回答";
    results => "Results", "结果";

    projector => "Projector", "大屏";

    prizes => "Prizes", "抽奖结果";
    absent => "Absent", "不在场";
    in_place_of(name: &str) => "in place of {name}", "替补 {name}";
    prizes_explained => "Each draw follows from a random seed. Its commitment is shown here before the draw, so the seed cannot be changed.",
        "每次抽奖都由一个随机种子决定。承诺值在抽奖前就在此公开，种子因此无法更改。";
    you_won(prize: &str) => "You have won: {prize}", "恭喜中奖！{prize}";
    you_were_absent(prize: &str) => "You were drawn for {prize}, but were not there, so it was drawn again.",
        "你抽中了{prize}，但因不在场，已重新抽取。";
    who_is_in_the_draw => "Who is in the draw", "抽奖范围";
    those_who_joined => "Those who have joined", "已加入的来宾";
    the_whole_roster => "The whole roster", "名单上的所有人";
    less_by_name(count: u32) => "{count} left out by name", "另有 {count} 人被指名排除";
    with_earlier_winners => "With earlier winners", "含已中奖者";
    without_earlier_winners => "Without earlier winners", "不含已中奖者";
    check_this_prize => "Check this draw", "验证这次抽奖";
    next_commitment => "Commitment for the next draw", "下一次抽奖的承诺值";
    prize_is_fair(count: usize, you: &str) => "Checked in your browser: the seed fits the commitment, and picks these winners from {count} guests. {you}",
        "已在你的浏览器中验证：种子与承诺值相符，并从 {count} 位来宾中抽出了以上中奖者。{you}";
    you_were_in_it => "You were in the draw.", "你参与了这次抽奖。";
    no_prizes => "No prize has been drawn yet.", "还没有抽过奖。";
    prize_differs => "The check failed: the seed does not fit the commitment, or does not pick these winners.",
        "验证失败：种子与承诺值不符，或抽出的不是这些人。";
    on_stage => "On stage", "正在表演";
    how_it_was_drawn => "How it was drawn", "抽奖依据";
    why_it_is_fair => "Why a draw is fair", "抽奖为什么公平";
    the_judges_decide => "The judges decide", "由评委打分";
    all_votes_used(allowed: u32) => "All {allowed} votes used", "{allowed} 票已投完";
    questions_are_open => "Questions are open", "提问进行中";
    thank_you => "Thank you", "谢谢大家";
    you_are_in(name: &str) => "You are in, {name}", "{name}，你已加入";
    starting_soon => "Starting soon", "即将开始";
    happening_now => "Now", "正在进行";
    the_results_are_in => "The results are in", "结果已揭晓";
    have_a_look => "See", "查看";
    show_to_collect => "Show this to collect your prize.", "领奖时请出示此页面。";
    prize_draw => "Prize draw", "抽奖";
}

// Only the server says these.
#[cfg(feature = "ssr")]
messages! {
    votes[count] => "1 vote", "{count} votes", "{count} 票";
    add_the_entries => "Add the entries", "添加节目";
    open_the_projector => "Open the projector", "打开大屏";
    people => "People", "人员";
    open_voting => "Open voting", "开始投票";
    reopen_voting => "Reopen voting", "重新开放投票";
    pause => "Pause", "暂停";
    close_voting => "Close voting", "结束投票";
    on_a_timer => "On a timer", "定时操作";
    after => "After", "多久之后";
    start_the_timer => "Start the timer", "开始计时";
    cancel_timers => "Cancel the timer", "取消定时";
    counts => "Counts", "票数";
    counts_are_shown => "Everybody can see the counts. Hide them to keep the winner a surprise.",
        "所有人都能看到票数。想保留悬念，可以隐藏。";
    counts_are_hidden => "The counts are hidden from everybody until the host reveals them.",
        "票数对所有人隐藏，直到主持人揭晓。";
    reveal_hint => "Each press shows the next place on the projector, from last to first.",
        "每按一次，大屏就从最后一名往前揭晓一个名次。";
    hide_counts => "Hide the counts", "隐藏票数";
    reveal_next => "Reveal the next place", "揭晓下一名";
    reveal_all => "Reveal all", "全部揭晓";
    on_the_board => "On the board", "版上的内容";
    start_the_rain => "Start the rain", "开始红包雨";
    rain_explained(countdown: u32, open_for: u32, balance: &str) => "It falls in {countdown} seconds, and what is left after {open_for} more comes back. The owner has {balance}, and can issue more under Points.",
        "{countdown} 秒后开始，再过 {open_for} 秒未领完的会退回。版主有 {balance} 积分，可在“积分”中发放更多。";
    settle_hint => "When it is all over: closes voting and every packet, reveals the counts, and gives the spreadsheets.",
        "活动结束后：结束投票和所有红包，公开票数，并生成表格。";
    settle_now => "Settle the event", "结算活动";
    downloads => "Downloads", "下载";
    settled_hint => "The event is settled, so these figures are final.", "活动已结算，以下为最终数据。";
    workbook => "Excel workbook", "Excel 工作簿";
    resume => "Undo settling", "撤销结算";
    ranking => "Ranking", "排名";
    budget => "Budget", "预算";
    join_code => "Join code", "加入二维码";
    the_race => "The race", "实时排名";
    last_rain => "Last rain", "上一场红包雨";
    last_prize => "Last prize", "上一次抽奖";
    prize => "Prize", "奖项";
    prize_explained => "Among the guests who have joined. Nobody wins twice.", "从已加入的来宾中抽取，每人最多中奖一次。";
    winner_count => "Winners", "中奖人数";
    absent_redraw => "Absent: redraw", "不在场，重抽";
    it_is_over => "It is all over", "活动已全部结束";
    hide_to_reveal => "To reveal the places from last to first, hide the counts.", "想从最后一名开始逐个揭晓，请先隐藏票数。";
    every_guest => "One each", "每人一个";

    reveal_all_now => "Show everybody every count", "向所有人公开全部票数";
    is_absent => "Not here?", "不在场？";
    await_approval[count] => "1 awaits approval", "{count} await approval", "{count} 条待审核";
    go_to_the_board => "Go to the board", "进入版块";
    already_joined => "You have joined.", "你已经加入了。";
    joining_takes_an_account => "This board is for people with an account.", "加入本版需要账号。";
    nickname => "Nickname", "昵称";
    nickname_hint => "You can leave it empty. Everyone sees it. Keep to this browser: it is how you are known.",
        "可以不填。所有人可见。请一直使用这个浏览器，它就是你的身份。";
    nickname_or_account => "Leave it empty to join with your account.", "留空则以你的账号加入。";
    make_a_judge => "Make a judge", "设为评委";
    no_longer_a_judge => "No longer a judge", "取消评委";
    entries => "Entries", "节目";
    entries_hint => "A title on each row, and if you like, who it is by and a description. Entries that are here already are not added again.",
        "每行一个标题，还可以有表演者和简介。已有的节目不会重复添加。";
    entry_count[count] => "1 entry", "{count} entries", "共 {count} 个节目";
    title_column => "Title", "标题";
    byline_column => "By", "表演者";
    text_column => "Description", "简介";
    picture_for(title: &str) => "A picture for {title}", "《{title}》的图片";
    set_the_picture => "Upload", "上传图片";
    not_final => "Voting has not closed, so this can still change.", "投票尚未结束，结果仍可能变化。";
    recount_agrees => "Counted again from every ballot: each count is the same.", "已根据每一张选票重新计票：全部一致。";
    recount_differs => "Counted again from every ballot: a count differs.", "已根据每一张选票重新计票：存在不一致。";
    turnout(voters: usize, most: usize) => "Voters: {voters}. The most votes by any one of them: {most}.",
        "共 {voters} 人投票，单人最多 {most} 票。";
    place => "Place", "名次";
    byline => "By", "表演者";
    vote_count => "Votes", "票数";
    recount => "Recount", "复核";
    votes_over_time => "Votes over time", "票数变化";
    packet_column(number: u32) => "Round {number}", "第 {number} 轮";
    shown_as => "Shown as", "显示名";
    total_won => "Total won", "合计领取";
    gifts_and_tips => "Issued and tipped to them", "获得的发放与打赏";
    given_away => "Given away", "送出";
    final_balance => "Balance", "余额";
    refunded => "Refunded", "退回";
    in_all => "In all", "合计";
    draw_column => "Draw", "抽奖序号";
    winner => "Winner", "中奖人";
    yes => "Yes", "是";
    no => "No", "否";
}
