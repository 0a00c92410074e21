messages! {
    the_hall_sees => "The hall sees", "大屏正在显示";
    show_something_else => "Show something else", "切换画面";
    invite_guests => "The guests' link", "来宾加入链接";
    running_order => "Running order", "流程";
    on_the_spot => "On the spot", "临时加一项";
    show_the_prize => "Show the prize", "展示奖项";
    start_it_now => "Start it now", "立即开始";
    set_a_timer => "Set a timer", "定时";
    bring_on(act: &str) => "Bring on: {act}", "有请：{act}";
    show_the_question(question: &str) => "Show: {question}", "展示：{question}";
    it_is_answered => "That is answered", "回答完毕";
    reveal_the_answers => "Show the answers", "公布结果";
    start_the_draw => "Start the draw", "开始抽奖";
    stop => "Stop", "停";
    end_with_thanks => "End with thanks", "致谢，结束";

    things_are_missing[count] => "1 thing is still missing", "{count} things are still missing", "还差 {count} 项准备";
    ready_to_begin => "Ready to begin", "可以开始了";
    is_missing => "Missing", "未完成";
    is_ready => "Ready", "已完成";
    invite_the_judges => "Invite the judges", "邀请评委";
    judges_have_come[count] => "1 judge has joined", "{count} judges have joined", "{count} 位评委已加入";
    the_roster_is_in => "The roster is in", "名单已导入";
    rain_needs(total: &str, balance: &str) => "The rain needs {total}, and the owner has {balance}.", "红包雨共需 {total}，版主只有 {balance}。";
    plan_the_programme => "Plan the programme", "安排流程";
    programme_can_hold => "Polls, prizes, rain, judges and co-hosts", "投票、抽奖、红包雨、评委和联合主持";
    give_it_a_face => "Make it your own", "定制外观";
    face_can_hold => "A theme, a logo, a colour and a backdrop", "主题、标志、主色和大屏背景";
    in_progress => "Now", "进行中";
    has_fallen => "Sent", "已发出";
    links_to_share => "The projector and the guests' link", "大屏与来宾链接";
    the_entries => "Entries", "节目列表";
}
