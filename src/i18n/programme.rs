messages! {
    programme_hint => "On the console, Next goes from step to step. Guests see a step only once it is reached.",
        "在控制台按“下一项”逐项进行。环节开始之前，来宾看不到它。";
    add_a_step => "Add a step", "添加环节";
    add_it => "Add", "添加";
    step_added => "Added to the programme.", "已加入流程。";
    a_contest => "Contest", "节目评选";
    a_poll => "Poll", "投票";
    a_qa => "Q&A", "问答";
    a_slide => "Slide", "展示页";
    move_up(title: &str) => "Move {title} up", "上移 {title}";
    move_down(title: &str) => "Move {title} down", "下移 {title}";
    remove_the_step => "Remove this step", "删除此环节";
    remove_step_hint => "Its entries, questions and votes go with it. Winners and points that were won stay.",
        "其中的节目、问题和选票将一并删除。中奖结果和已领取的积分会保留。";
    next_is(title: &str) => "Next: {title}", "下一项：{title}";
    go_there => "Go there", "跳到这里";
    the_current_step => "The current step", "当前环节";
    projectors_link => "The projector's link", "大屏链接";
    projectors_link_hint => "Open it on the projector. Nobody need sign in there.", "在大屏电脑上打开即可，无需登录。";
    its_own_projector => "A projector of its own", "此环节专用的大屏";
    own_projector_hint => "It shows this round whatever the current step is, as for a second room.",
        "无论进行到哪个环节，它都只显示这一轮，适合分会场使用。";
    copy_for_next_time => "Copy for next time", "复制此活动";
    copy_hint => "The copy has the settings, the programme, the entries and the roster, with new links and codes.",
        "副本包含设置、流程、节目和名单，链接和个人码会重新生成。";
    name_of_the_copy => "Name of the copy", "副本名称";
    make_the_copy => "Make the copy", "生成副本";

    quick_poll => "Quick poll", "快速投票";
    poll_question => "Question", "问题";
    poll_options => "Options", "选项";
    one_on_each_line => "One on each line.", "每行一项。";
    start_the_poll => "Start the poll", "发起投票";
    poll_has_started => "The poll is open.", "投票已开始。";
    entries_now_or_later => "One on each line, or leave it empty and upload a table afterwards.", "每行一个；也可以留空，稍后上传表格。";
    shown_as_they_come => "Shown as they come", "实时显示";
    hidden_until_revealed => "Hidden until they are revealed", "揭晓前隐藏";
    many_pictures => "Many pictures at once", "批量添加图片";
    many_pictures_hint => "A file goes to the entry whose title or number it is named by. The rest go, in order, to those that have none. Up to 100 MiB in all.",
        "文件名含节目名称或以序号开头的，会对应到该节目；其余按顺序分给还没有图片的节目。合计最大 100 MiB。";
    add_the_pictures => "Add the pictures", "添加图片";
    picture => "Picture", "图片";
    picture_hint => "JPEG, PNG, WebP or GIF.", "JPEG、PNG、WebP 或 GIF。";
    slide_text => "Text", "正文";
    send_the_best_on => "Send the best on", "晋级";
    send_on_hint => "They are copied into another round, with any that tie at the edge, and start there with no votes.",
        "名列前茅的节目（含末位并列者）会复制到另一轮，票数从零开始。";
    how_many_go_on => "How many", "晋级名额";
    to_which_round => "To", "进入";
    a_new_round => "A new round like this one", "新的一轮（设置相同）";
    next_round => "Next round", "下一轮";
    send_them_on => "Send them on", "确认晋级";

    spotlight => "Spotlight", "上大屏";
    end_the_spotlight => "End the spotlight", "撤下大屏";
    ban_the_asker => "Ban the asker", "封禁提问者";
    unban_the_asker => "Lift the asker's ban", "解除对提问者的封禁";
    ban_asker_hint => "Nobody is told who that is.", "任何人都不会知道提问者是谁。";
    asker_was_banned => "Banned the asker of", "封禁了提问者：";
    asker_was_unbanned => "Lifted the ban on the asker of", "解封了提问者：";

    judges => "Judges", "评委";
    judges_hint => "Send each judge their own link. They score every entry from 1 to 10.", "请把各自的链接发给每位评委。评委为每个节目打 1 到 10 分。";
    judges_name => "Judge's name", "评委姓名";
    or_name_a_guest => "Or name somebody who has joined", "或指定已加入的来宾";
    guests_name => "Their name", "来宾姓名";
    judges_share => "Judges' share, in percent", "评委分占比（%）";
    judges_share_hint => "With 0 the audience decides, and with 100 the judges alone.", "0 表示只看观众投票，100 表示只看评委打分。";
    highest_and_lowest => "The highest and the lowest score", "最高分与最低分";
    every_score_counts => "Every score counts", "全部计入";
    left_out_from_five => "Left out, from five scores up", "五个及以上分数时去掉";
    scores_would_not_count => "The judges' share is 0, so their scores would not count. Set it above.", "评委分占比为 0，评分不会计入结果。请在上方设置。";
    has_finished => "Finished", "已评完";
    scored_of(scored: u32, due: u32) => "{scored} of {due} scored", "已评 {scored}/{due}";
    no_judges_yet => "This round has no judges, so their part of each result would be 0.", "本轮还没有评委，评委分将全部为 0。";
    scores_are_missing[count] => "1 score is still missing.", "{count} scores are still missing.", "还有 {count} 个分数没有提交。";
    close_without_them => "Close without them", "仍然结束";
    score => "Score", "分数";
    score_for(title: &str) => "Score for {title}", "《{title}》的分数";
    scoring_hint => "From 1 to 10, with one decimal. You can change a score until voting closes. Only you see your scores.",
        "1 到 10 分，可带一位小数。投票结束前都可以修改，只有你能看到自己的评分。";
    nothing_to_score_yet => "There is nothing to score yet. The entries appear here when this round begins.", "暂时没有需要评分的节目。本轮开始后，节目会出现在这里。";
    scoring_has_closed => "Scoring has closed. Thank you.", "评分已结束，谢谢。";
    all_scored => "You have scored every entry.", "你已评完所有节目。";
    left_to_score[count] => "1 left to score", "{count} left to score", "还有 {count} 个未评";
    not_scored => "Not scored yet", "未评分";
    you_gave(score: &str) => "You gave {score}", "你打了 {score} 分";
    result => "Result", "总分";
    judges_part => "Judges' part", "评委分";
    audience_part => "Audience's part", "观众分";
    mean_score => "Mean score", "平均分";
    scores_given => "Scores", "评分人数";
    judges_term(share: u32) => "{share} × mean score ÷ 10", "{share} × 平均分 ÷ 10";
    audience_term(share: u32) => "{share} × votes ÷ the leader's votes", "{share} × 票数 ÷ 最高票数";
    judged_by[count] => "There is 1 judge.", "There are {count} judges.", "共 {count} 位评委。";
    extremes_are_left_out => "From five scores up, the highest and the lowest are left out.", "五个及以上分数时，去掉一个最高分和一个最低分。";
    recount_and_scores_agree => "Counted again from every ballot and score: each count is the same.", "已根据每一张选票和每一个评分重新计算：全部一致。";

    cohost => "Co-host", "联合主持";
    cohosts => "Co-hosts", "联合主持";
    cohosts_hint => "They run the console, the programme, the entries and the roster, and need no account. Settings, issuing points and deleting stay with you.",
        "联合主持可以操作控制台、流程、节目和名单，无需账号。设置、发放积分和删除仍只有你能操作。";
    cohosts_name => "Co-host's name", "联合主持姓名";
    make_their_link => "Make their link", "生成链接";
    link_is_ready => "The link is ready. Send it to them alone.", "链接已生成，请只发给本人。";
    not_opened_yet => "Has not opened it yet", "尚未打开";
    withdraw_the_link => "Withdraw", "撤销";
    withdraw_for_good => "End the link and their place", "撤销链接和身份";
    invited_to_judge(name: &str) => "{name}, you are invited to be a judge.", "{name}，邀请你担任评委。";
    invited_to_cohost(name: &str) => "{name}, you are invited to be a co-host.", "{name}，邀请你担任联合主持。";
    accept_the_invitation => "Accept", "接受邀请";
    keep_this_link => "Keep this link to yourself: whoever opens it may be taken for you.", "请勿转发此链接：别人打开它，可能会以你的身份进入。";

    so_many_winners[count] => "1 winner", "{count} winners", "{count} 名";
    how_many_now => "How many now", "本次抽取人数";
    the_winners => "Winners so far", "中奖名单";
    only_by_column => "Only by this column", "按名单中的列筛选";
    column_values => "Its values", "筛选的值";
    column_values_hint => "One on each line, such as the departments that take part. They are published with the draw.",
        "每行一个，例如参与的部门。这些值会随抽奖结果公开。";
    leave_out => "Leave out", "排除";
    leave_out_hint => "Names or staff numbers, one on each line. Only how many is published.", "姓名或工号，每行一个。只会公开排除的人数。";
    earlier_winners => "Earlier winners", "已中奖者";
    no_such_column(heading: &str) => "the roster has no column “{heading}”.", "名单中没有“{heading}”这一列。";
    personal_column(heading: &str) => "“{heading}” says who somebody is, and would be published. Choose another column.",
        "“{heading}”是个人信息，用它筛选会被公开。请选择其他列。";
    no_such_value(value: &str) => "no row of the roster has “{value}” in that column.", "名单的这一列中没有“{value}”。";
    no_such_guest(name: &str) => "“{name}” is not on the roster, and has not joined.", "“{name}”不在名单上，也没有加入。";
    shared_name(name: &str) => "several guests are called “{name}”. Give the staff number, or the name as it is shown.",
        "有多位来宾叫“{name}”。请填写工号，或其显示的完整名字。";
    in_the_name_of => "In the name of", "以谁的名义";
    paid_by_the_owner => "It is paid from the owner's wallet when it starts.", "开始时从版主的钱包支出。";
}
