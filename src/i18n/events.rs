messages! {
    join => "Join", "加入";
    all_boards => "All boards", "全部版块";
    host_sign_in => "Host's sign-in", "主持人登录";
    continue_here => "Do that in a new tab", "在新标签页中继续";
    packets_appear_here => "Red packets will appear here", "红包会出现在这里";
    listed => "Programme", "节目单";
    answered => "Answered", "已回答";
    awaiting_approval => "Awaiting approval", "等待审核";
    hidden => "Hidden", "已隐藏";
    votes[count] => "1 vote", "{count} votes", "{count} 票";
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
    have_joined => "Joined", "已加入";
    have_voted => "Voted", "已投票";
    add_the_entries => "Add the entries", "添加节目";
    roster_and_guests => "Add the roster, or find a guest", "导入名单，或查找来宾";
    open_the_projector => "Open the projector", "打开大屏";
    settings_and_rehearsal => "Settings, and clearing a rehearsal", "设置与清空彩排";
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
    approve => "Approve", "通过";
    hide => "Hide", "隐藏";
    hide_and_return_votes => "Hide, and return its votes", "隐藏并退回选票";
    show_again => "Show again", "恢复显示";
    mark_answered => "Mark answered", "标为已回答";
    mark_unanswered => "Mark unanswered", "标为未回答";
    start_the_rain => "Start the rain", "开始红包雨";
    rain_is_coming => "Rain is coming", "红包雨即将到来";
    rain_explained(countdown: u32, open_for: u32, balance: &str) => "It falls in {countdown} seconds, and what is left after {open_for} more comes back. You have {balance}; issue more under Manage.",
        "{countdown} 秒后开始，再过 {open_for} 秒未领完的会退回。你有 {balance} 积分，可在“管理”中发放更多。";
    settle => "Settle", "结算";
    settle_hint => "When it is all over: closes voting and every packet, reveals the counts, and gives the spreadsheets.",
        "活动结束后：结束投票和所有红包，公开票数，并生成表格。";
    settle_now => "Settle the event", "结算活动";
    downloads => "Downloads", "下载";
    settled_hint => "The event is settled, so these figures are final.", "活动已结算，以下为最终数据。";
    workbook => "Excel workbook", "Excel 工作簿";
    resume => "Undo settling", "撤销结算";
    results => "Results", "结果";
    ranking => "Ranking", "排名";
    budget => "Budget", "预算";

    projector => "Projector", "大屏";
    now_showing(scene: &str) => "Now showing: {scene}. It follows your cues by itself.",
        "正在显示：{scene}。大屏会自动跟随你的操作。";
    join_code => "Join code", "加入二维码";
    the_race => "The race", "实时排名";
    last_rain => "Last rain", "上一场红包雨";
    last_prize => "Last prize", "上一次抽奖";
    scan_to_join => "Scan to join", "扫码加入";
    joined_and_voted(joined: u32, voted: u32) => "{joined} joined · {voted} voted",
        "{joined} 人加入 · {voted} 人投票";

    prizes => "Prizes", "抽奖结果";
    prize => "Prize", "奖项";
    prize_draw => "Prize draw", "抽奖";
    prize_explained => "Among the guests who have joined. Nobody wins twice.", "从已加入的来宾中抽取，每人最多中奖一次。";
    winner_count => "Winners", "中奖人数";
    draw_now => "Draw", "开始抽奖";
    absent => "Absent", "不在场";
    absent_redraw => "Absent: redraw", "不在场，重抽";
    in_place_of(name: &str) => "in place of {name}", "替补 {name}";
    prizes_explained => "Each draw follows from a random seed. Its commitment is shown here before the draw, so the seed cannot be changed.",
        "每次抽奖都由一个随机种子决定。承诺值在抽奖前就在此公开，种子因此无法更改。";
    you_won(prize: &str) => "You have won: {prize}", "恭喜你中奖：{prize}";
    check_this_prize => "Check this draw", "验证这次抽奖";
    next_commitment => "Commitment for the next draw", "下一次抽奖的承诺值";
    prize_is_fair(count: usize, you: &str) => "Checked in your browser: the seed fits the commitment, and picks these winners from {count} guests. {you}",
        "已在你的浏览器中验证：种子与承诺值相符，并从 {count} 位来宾中抽出了以上中奖者。{you}";
    you_were_in_it => "You were in the draw.", "你参与了这次抽奖。";
    no_prizes => "No prize has been drawn yet.", "还没有抽过奖。";
    prize_differs => "The check failed: the seed does not fit the commitment, or does not pick these winners.",
        "验证失败：种子与承诺值不符，或抽出的不是这些人。";
    it_is_over => "It is all over", "活动已全部结束";
    hide_to_reveal => "To reveal the places from last to first, hide the counts.", "想从最后一名开始逐个揭晓，请先隐藏票数。";
    every_guest => "One each", "每人一个";
}
